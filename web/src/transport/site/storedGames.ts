import type { HistoryKind, Inventory, ItemName, StoredGames, StoredItem, TicketedKind } from "../stored";
import { place, type HeldHistories, type Placement } from "./arrivals";
import { call } from "./call";
import { changesFrom, ROWS_VERSION } from "./database";
import { inTransaction, readRows, writable, type Row, type Transaction } from "./pageTransaction";
import { noticeStored } from "./storedNotices";

const CHANGES = { tables: "tableChanges", pads: "padChanges", events: "eventChanges" } as const;
const HISTORY_KINDS = ["tables", "pads", "events"] as const;

const isHistory = <Item extends ItemName>(item: Item): item is Item & { kind: HistoryKind } =>
  item.kind in CHANGES;
const ticketKey = (kind: string, id: string) => `${kind}.${id}`;

/** Whether each history that Python has tried can be played through. */
const verdicts = new WeakMap<StoredItem, boolean>();
const notice = (ids: string[]) => ids.forEach((id) => noticeStored(id));

/** A longer history that does not replay would ruin the game here, so it is kept beside it instead. */
async function compare(items: StoredItem[]): Promise<Placement[]> {
  const plan = () =>
    inTransaction("readonly", (reading) => placeAll(reading, items, (item) => verdicts.get(item) ?? true));
  for (;;) {
    const placements = await plan();
    const unchecked = items
      .filter((item, index) => placements[index]!.outcome === "longer" && !verdicts.has(item))
      .filter(isHistory);
    if (!unchecked.length) return placements;
    for (const item of unchecked) verdicts.set(item, await call<boolean>("replays", item.kind, item.rows));
  }
}

export const storedGames: StoredGames = {
  version: ROWS_VERSION,
  inventory: () => inTransaction("readonly", inventory),
  readAll: () => inTransaction("readonly", readAll),
  compare,
  async add(items) {
    await compare(items);
    const placements = await inTransaction("readwrite", async (writing) => {
      const placed = await placeAll(writing, items, (item) => verdicts.get(item) ?? false);
      placed.forEach((placement, index) => write(writing, placement, items[index]!.rows));
      return placed;
    });
    notice(placements.flatMap((each) => (isHistory(each) && each.outcome !== "held" ? each.localId : [])));
    return placements;
  },
  async remove(items) {
    const removed = await inTransaction("readwrite", (writing) => remove(writing, items));
    const histories = items.filter(isHistory);
    notice(histories.map(({ id }) => id));
    return async () => {
      await inTransaction("readwrite", (writing) => putBack(writing, removed));
      notice(histories.map(({ id }) => id));
    };
  },
  keepTickets: (kind, tickets) =>
    inTransaction("readwrite", async (writing) => {
      const stored = new Set(await writing.objectStore(kind).getAllKeys());
      for (const [id, ticket] of Object.entries(tickets))
        if (stored.has(id)) writable(writing, "tickets").put(JSON.stringify(ticket), ticketKey(kind, id));
    }),
};

const idsIn = async (transaction: Transaction, kind: ItemName["kind"]) =>
  (await transaction.objectStore(kind).getAllKeys()).map(String);

const changesOf = (transaction: Transaction, kind: HistoryKind, id: string) =>
  transaction.objectStore(CHANGES[kind]).getAll(changesFrom(id));

/** Returns a row's JSON object, or nothing if it is damaged. */
function fieldsOf(text: string | undefined): Record<string, unknown> | undefined {
  try {
    return { ...(JSON.parse(text ?? "") as object) };
  } catch {
    return undefined;
  }
}

async function inventory(reading: Transaction): Promise<Inventory> {
  const spares = new Map((await readRows(reading, "tickets")).map(([, key, text]) => [key, text]));
  const of = async (kind: TicketedKind) =>
    new Map((await idsIn(reading, kind)).map((id) => [id, fieldsOf(spares.get(ticketKey(kind, id)))]));
  return {
    tables: await of("tables"),
    pads: await of("pads"),
    events: await of("events"),
    reviews: await of("reviews"),
  };
}

async function readAll(reading: Transaction): Promise<StoredItem[]> {
  const items: StoredItem[] = [];
  for (const kind of [...HISTORY_KINDS, "reviews", "findings"] as const)
    for (const [, key, text] of await readRows(reading, kind)) {
      const item = { kind, id: String(key) };
      const changes = isHistory(item) ? await changesOf(reading, item.kind, item.id) : [];
      items.push({ ...item, rows: [text, ...changes] });
    }
  return items;
}

async function placeAll(
  transaction: Transaction,
  items: StoredItem[],
  mayLengthen: (item: StoredItem) => boolean,
): Promise<Placement[]> {
  const offeredSetups = new Set(items.filter(isHistory).map(({ rows }) => rows[0]));
  async function histories(kind: HistoryKind): Promise<HeldHistories> {
    const held: HeldHistories = { ids: new Set(), rows: new Map() };
    for (const [, key, setup] of await readRows(transaction, kind)) {
      const id = String(key);
      held.ids.add(id);
      if (offeredSetups.has(setup)) held.rows.set(id, [setup, ...(await changesOf(transaction, kind, id))]);
    }
    return held;
  }
  const held = {
    tables: await histories("tables"),
    pads: await histories("pads"),
    events: await histories("events"),
  };
  // The id of a review, or of findings, is a digest of the hands, so the same id means the same thing.
  const digests = {
    reviews: new Set(await idsIn(transaction, "reviews")),
    findings: new Set(await idsIn(transaction, "findings")),
  };
  return items.map((item) => {
    const { kind, id } = item;
    if (kind !== "reviews" && kind !== "findings") return place(item, held[kind], mayLengthen(item));
    const isHeld = digests[kind].has(id);
    return { kind, id, localId: id, outcome: isHeld ? "held" : "new", firstNew: isHeld ? 1 : 0 };
  });
}

function write(writing: Transaction, placement: Placement, rows: string[]): void {
  const { kind, localId, firstNew } = placement;
  if (!firstNew) writable(writing, kind).add(rows[0], localId);
  if (!isHistory(placement)) return;
  const changes = writable(writing, CHANGES[placement.kind]);
  for (let version = firstNew || 1; version < rows.length; version++)
    changes.add(rows[version], [localId, version]);
}

/** Returns the rows that it has deleted, in a group for each item with the item's own row first. */
async function remove(writing: Transaction, items: ItemName[]): Promise<Row[][]> {
  async function take(store: Row[0], range: IDBKeyRange | string): Promise<Row[]> {
    const rows = await readRows(writing, store, range);
    writable(writing, store).delete(range);
    return rows;
  }
  const groups: Row[][] = [];
  for (const item of items)
    groups.push([
      ...(await take(item.kind, item.id)),
      ...(isHistory(item) ? await take(CHANGES[item.kind], changesFrom(item.id)) : []),
      ...(await take("tickets", ticketKey(item.kind, item.id))),
    ]);
  const reviews = await writing.objectStore("reviews").getAll();
  const needed = new Set(reviews.flatMap((review) => fieldsOf(review)?.findings));
  for (const key of await idsIn(writing, "findings"))
    if (!needed.has(key)) groups.push(await take("findings", key));
  return groups.filter((rows) => rows.length);
}

/** An item that another tab has brought in again meanwhile is left as it is, so that two histories never mix. */
async function putBack(writing: Transaction, groups: Row[][]): Promise<void> {
  for (const rows of groups) {
    const [store, key] = rows[0]!;
    if (await writing.objectStore(store).count(key)) continue;
    for (const [name, rowKey, text] of rows) writable(writing, name).put(text, rowKey);
  }
}
