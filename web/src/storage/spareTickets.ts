import { device } from "../transport";
import type { TicketedKind } from "../transport/stored";

/** On the static site, keeps a copy of tickets beside their games, for when `localStorage` loses them. */
export function keepSpares(kind: TicketedKind, tickets: Record<string, object>): void {
  // A spare that cannot be written now is written at the next start.
  if (Object.keys(tickets).length) device?.storedGames.keepTickets(kind, tickets).catch(() => {});
}
