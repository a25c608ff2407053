import type { Inventory, StoredGames } from "../transport/stored";
import { eventTickets, saveEventTicket, type EventTicket } from "./eventTickets";
import { reviewOrigins, saveReviewOrigins } from "./reviewOrigins";
import { keepSpares } from "./spareTickets";
import { putTickets, ticketsOf, type Ticket, type TicketKind, type Tickets } from "./tickets";

/**
 * Makes the static site's tickets agree with its database, since a browser may clear or refuse either alone.
 * A game or an event gets its lost ticket back, and a ticket whose game has gone is marked as lost.
 */
export async function reconcile(games: StoredGames): Promise<{ stored: Inventory; hasChanged: boolean }> {
  // A ticket is made after its game, so one that is read first cannot be taken for lost while it is new.
  const earlier = { tables: ticketsOf("tables"), pads: ticketsOf("pads") };
  const stored = await games.inventory();
  const changed = (["tables", "pads"] as const).map((kind) => mend(kind, earlier[kind], stored[kind]));
  changed.push(mendEvents(stored.events));
  const origins = reviewOrigins();
  const lostOrigins = [...stored.reviews].flatMap(([id, spare]) =>
    spare && !origins[id] ? [[id, spare] as const] : [],
  );
  if (lostOrigins.length) saveReviewOrigins(Object.fromEntries(lostOrigins));
  return { stored, hasChanged: changed.includes(true) || lostOrigins.length > 0 };
}

function mendEvents(stored: Map<string, Partial<EventTicket> | undefined>): boolean {
  const held = eventTickets();
  let hasChanged = false;
  for (const [id, spare] of stored) {
    if (held[id]?.token) {
      if (!spare?.token) keepSpares("events", { [id]: held[id] });
    } else if (spare?.token) {
      saveEventTicket(id, { ...spare, token: spare.token });
      hasChanged = true;
    }
  }
  return hasChanged;
}

function mend(kind: TicketKind, earlier: Tickets, stored: Map<string, Ticket | undefined>): boolean {
  const held = ticketsOf(kind);
  const [mended, unspared]: [Tickets, Tickets] = [{}, {}];
  for (const [id, spare] of stored) {
    if (spare?.token && !held[id]?.token) mended[id] = { ...held[id], ...spare };
    else if (held[id]?.token && !spare?.token) unspared[id] = held[id];
  }
  for (const id of Object.keys(earlier))
    if (held[id] && !held[id].isLost && !stored.has(id)) mended[id] = { ...held[id], isLost: true };
  keepSpares(kind, unspared);
  const hasChanged = Object.keys(mended).length > 0;
  if (hasChanged) putTickets(kind, mended);
  return hasChanged;
}
