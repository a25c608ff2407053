import { loadStored, saveStored } from "./local";
import { askToKeep } from "./persistence";
import { keepSpares } from "./spareTickets";

/** This is what this browser stores about an event that it runs: its token, and enough to list it offline. */
export interface EventTicket {
  token: string;
  title?: string;
  /** The organiser's own date, such as 2027-01-31. */
  day?: string | null;
  game?: string;
  movement?: string;
  entrants?: number;
  /** Such as "Round 3 of 24". */
  stage?: string;
  isOver?: boolean;
  /** This tells it from the original, which may be in the same list. */
  isFromFile?: boolean;
  began: number;
  /** The ids of the unsent entries that a copy brought in, so that it does not bring them twice. */
  importedEntries?: string[];
}

export type EventTickets = Record<string, EventTicket>;

/** This begins the stored key of each entry that an event has not been sent yet. */
export const UNSENT_TO_EVENTS = "eventEntry.";

export const eventTickets = () => loadStored<EventTickets>("events", {});

/** Makes this browser an organiser of the event. */
export function saveEventTicket(id: string, ticket: Omit<EventTicket, "began"> & { began?: number }): void {
  const held = eventTickets();
  const saved = { [id]: { began: Date.now(), ...held[id], ...ticket } };
  saveStored("events", { ...held, ...saved });
  keepSpares("events", saved);
  askToKeep(!held[id]);
}

/** Changes a ticket. One that has been forgotten meanwhile stays forgotten. */
export function amendEventTicket(id: string, changes: Partial<EventTicket>): void {
  const held = eventTickets();
  const amended = held[id] && { ...held[id], ...changes };
  if (amended && JSON.stringify(amended) !== JSON.stringify(held[id])) saveEventTicket(id, amended);
}

export function forgetEventTicket(id: string): void {
  saveStored("events", Object.fromEntries(Object.entries(eventTickets()).filter(([other]) => other !== id)));
}
