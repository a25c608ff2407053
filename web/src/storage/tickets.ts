import { loadStored, saveStored } from "./local";
import { askToKeep } from "./persistence";
import { keepSpares } from "./spareTickets";

export type TicketKind = "tables" | "pads";

/** A seat's record is what one table adds to its owner's figures. */
export interface SeatRecord {
  /** The seat's owner played there, and did not leave it all to a bot. */
  hasPlayed: boolean;
  against: string;
  isOver: boolean;
  isWon: boolean;
  contracts: number;
  contractsMade: number;
  givenAway: number[];
}

/** A description is a table or pad as it was last seen, so that it can be listed with no connection. */
export interface Description {
  game: string;
  /** The names of the people there, apart from the owner of a seat. */
  people: string[];
  /** The scores by side. At a table the owner's side is first. */
  scores: number[];
  /** The number of finished hands. */
  hands: number;
  /** The names of a pad's sides. */
  sides?: string[];
  isInLobby?: boolean;
  isPractice?: boolean;
  isLesson?: boolean;
  rematch?: string;
}

/** A challenge is the daily deal of a `day`, a hand from a `sender`, or both at once. */
export interface Challenge {
  day?: string | null;
  sender?: string | null;
  /** The id of the link that was taken up at this table. */
  link?: string | null;
  /** The id of that link's deal, which other people's links may share. */
  deal?: string;
  isReplay?: boolean;
}

/** A ticket is what this browser stores about one table or pad, with the tokens that let it in. */
export interface Ticket {
  token?: string;
  seat?: number;
  hostToken?: string;
  /** This is stored before the request, so that a seat whose answer was lost can be asked for again. */
  joinId?: string;
  finished?: boolean;
  began?: number;
  /** When the table or pad was last open in this browser. */
  visited?: number;
  about?: Description;
  record?: SeatRecord;
  challenge?: Challenge;
  /** The rematch of this table was forgotten, or has ended, so it is not offered. */
  hidesRematch?: boolean;
  /** The server no longer has this, or no longer knows the token, so it is not offered under Carry on. */
  isLost?: boolean;
  /** On the static site, this was over when it was last replayed, and has not been opened since. */
  isSettled?: boolean;
  /** The ids of the pad's changes that were brought in, so that a second import does not bring them again. */
  importedChanges?: string[];
}

export type Tickets = Record<string, Ticket>;

export const ticketsOf = (kind: TicketKind) => loadStored<Tickets>(kind, {});

export const tableTickets = () => ticketsOf("tables");
export const ticketFor = (table: string): Ticket => tableTickets()[table] ?? {};
export const saveTicket = (table: string, changes: Ticket) => recordVisit("tables", table, changes);

export const padTickets = () => ticketsOf("pads");
export const savePadTicket = (pad: string, changes: Ticket) => recordVisit("pads", pad, changes);

/** Changes a ticket, or makes one, for something that the person has open now. */
export function recordVisit(kind: TicketKind, id: string, changes: Ticket): void {
  putTickets(kind, {
    [id]: {
      began: Date.now(),
      ...ticketsOf(kind)[id],
      ...changes,
      visited: Date.now(),
      isSettled: undefined,
    },
  });
}

/** Stores whole tickets as they are, beside the others. */
export function putTickets(kind: TicketKind, tickets: Tickets): void {
  const held = ticketsOf(kind);
  saveStored(kind, { ...held, ...tickets });
  keepSpares(kind, tickets);
  const keys = Object.entries(tickets).filter(([, ticket]) => ticket.token);
  if (keys.length) askToKeep(keys.some(([id]) => !held[id]?.token));
}

/** Changes tickets without counting as a visit. One that has been forgotten meanwhile stays forgotten. */
export function amendTickets(kind: TicketKind, changes: Tickets): void {
  const held = ticketsOf(kind);
  const amended = Object.entries(changes).flatMap(([id, change]) =>
    held[id] && !isUpToDate(held[id], change) ? [[id, { ...held[id], ...change }] as const] : [],
  );
  if (amended.length) putTickets(kind, Object.fromEntries(amended));
}

export const isUpToDate = (ticket: Ticket, changes: Ticket) =>
  JSON.stringify({ ...ticket, ...changes }) === JSON.stringify(ticket);

/** Drops this browser's ticket, and returns a function that puts it back. */
export function forgetTicket(kind: TicketKind, id: string): () => void {
  const { [id]: ticket, ...others } = ticketsOf(kind);
  saveStored(kind, others);
  return () => ticket && putTickets(kind, { [id]: { ...ticket, ...ticketsOf(kind)[id] } });
}
