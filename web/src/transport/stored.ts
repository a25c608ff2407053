/** A table, pad or event is stored as a history. A review, or one hand's findings, is a single row. */
export type HistoryKind = "tables" | "pads" | "events";
export type ItemKind = HistoryKind | "reviews" | "findings";
export type TicketedKind = Exclude<ItemKind, "findings">;

export interface ItemName {
  kind: ItemKind;
  id: string;
}

export interface StoredItem extends ItemName {
  /** A history's set-up and then its changes. They hold hidden cards, so they are never shown. */
  rows: string[];
}

/** An arrival is what becomes of one item that is brought in. */
export interface Arrival extends ItemName {
  /** A history is `held` if all of it is here, and `different` if it is kept beside another of the same game. */
  outcome: "new" | "held" | "longer" | "different";
  /** The id that it has in this browser. */
  localId: string;
}

/** These are the ids of what is stored, each with the spare copy of its ticket if it has one. */
export type Inventory = Record<TicketedKind, Map<string, object | undefined>>;

/**
 * The static site's database, as the page itself uses it. Each method is one transaction, and fails with a
 * `RequestError`. None needs Python, except to check a history that would lengthen one that is here.
 */
export interface StoredGames {
  /** The version of the rows. */
  version: number;
  inventory(): Promise<Inventory>;
  readAll(): Promise<StoredItem[]>;
  /** Says what `add` would do. */
  compare(items: StoredItem[]): Promise<Arrival[]>;
  /** Adds whatever is not here, and changes no row that is. */
  add(items: StoredItem[]): Promise<Arrival[]>;
  /** Deletes the items, and any findings that no review needs. Returns a function that puts them back. */
  remove(items: ItemName[]): Promise<() => Promise<void>>;
  /** Keeps spare copies of tickets, by id. One whose item is not stored is passed over. */
  keepTickets(kind: TicketedKind, tickets: Record<string, object>): Promise<void>;
}
