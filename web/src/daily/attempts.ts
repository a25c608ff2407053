import { keepPractice } from "../players/seating";
import { tablePath } from "../routing/paths";
import { attemptSecret, dailyResult, saveDailyResult, today } from "../storage/dailyResults";
import { seatName } from "../storage/preferences";
import { saveTicket, tableTickets, ticketFor, type Ticket } from "../storage/tickets";
import { transport } from "../transport";
import type { Comparison, Invitation } from "../transport/schema";

const attempt = () => ({ id: attemptSecret(), name: seatName() });

const opens = ({ token, isLost }: Ticket) => Boolean(token && !isLost);

/** Returns the table of a day's attempt, if this browser can still open it. */
export function dailyTable(day: string, game: string): string | undefined {
  const table = dailyResult(day, game)?.table;
  return table && opens(ticketFor(table)) ? table : undefined;
}

/** Takes the seat at a day's deal, and returns the table's path. */
export async function beginDaily(day: string, game: string): Promise<string> {
  const known = dailyTable(day, game);
  if (known) return tablePath(known);
  const table = await transport.beginDaily({ ...attempt(), game, day });
  saveDailyResult(day, game, { table: table.id });
  saveTicket(table.id, { challenge: { day } });
  return keepPractice(table);
}

/** Returns the id and ticket of the table at which this browser has taken up a link. */
export const sentTable = ({ id }: Invitation) =>
  Object.entries(tableTickets()).find(([, ticket]) => ticket?.challenge?.link === id && opens(ticket));

/** Takes the seat at a friend's hand, and returns the table's path. */
export async function beginSent(code: string, invitation: Invitation): Promise<string> {
  const known = sentTable(invitation);
  if (known) return tablePath(known[0]);
  const day = dailyResult(today(), invitation.game) ? null : today();
  const table = await transport.beginSentHand(code, { ...attempt(), day });
  saveTicket(table.id, { challenge: { link: invitation.id, sender: invitation.sender } });
  return keepPractice(table);
}

/** Asks how a finished hand compares with the expert's. With a `day`, the answer is kept as that day's result. */
export async function compare(
  table: string,
  token?: string,
  game = "",
  day?: string | null,
): Promise<Comparison> {
  const comparison = await transport.getComparison(table, token);
  const { results, standing } = comparison;
  if (day)
    saveDailyResult(day, game, { table, points: results[0]!.points!, standing: standing ?? undefined });
  return comparison;
}
