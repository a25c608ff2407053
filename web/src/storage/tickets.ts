import { loadStored, saveStored } from "./local";

export type TicketKind = "tables" | "pads";

/** A ticket is what this browser stores about one table or pad, with the tokens that let it in. */
export interface Ticket {
  token?: string;
  seat?: number;
  hostToken?: string;
  /** This is stored before the request, so that a seat whose answer was lost can be asked for again. */
  joinId?: string;
  finished?: boolean;
  began?: number;
  visited?: number;
}

export const tableTickets = () => loadStored<Record<string, Ticket>>("tables", {});
export const ticketFor = (table: string): Ticket => tableTickets()[table] ?? {};

export function saveTicket(table: string, changes: Ticket): void {
  updateTicket("tables", table, changes);
}

export const padTickets = () => loadStored<Record<string, Ticket>>("pads", {});
export const savePadTicket = (pad: string, changes: Ticket) => updateTicket("pads", pad, changes);

function updateTicket(kind: TicketKind, id: string, changes: Ticket): void {
  const held = loadStored<Record<string, Ticket>>(kind, {});
  saveStored(kind, { ...held, [id]: { began: Date.now(), ...held[id], ...changes, visited: Date.now() } });
}

/** Drops this browser's ticket, and returns a function that puts it back. */
export function forgetTicket(kind: TicketKind, id: string): () => void {
  const { [id]: ticket, ...others } = loadStored<Record<string, Ticket>>(kind, {});
  saveStored(kind, others);
  return () => updateTicket(kind, id, ticket ?? {});
}
