import { keepPractice } from "../players/seating";
import { tablePath } from "../routing/paths";
import { attemptSecret, dailyResult, saveDailyResult, today } from "../storage/dailyResults";
import { playedCode, savePlayed } from "../storage/playedDeals";
import { seatName } from "../storage/preferences";
import { saveTicket, tableTickets, ticketFor, type Ticket } from "../storage/tickets";
import { transport } from "../transport";
import { failedWith } from "../transport/errors";
import type { ComparisonWithCodes, Invitation } from "../transport/schema";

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

/** This is a link's invitation, with whatever this browser has had to do with its deal. */
export interface OpenedLink extends Invitation {
  /** The day on which the link was opened, which `is_daily` speaks of. */
  day: string;
  /** The table of the first try at the deal. */
  table?: string;
  /** The code of that try, once it is finished. */
  played?: string;
}

export async function openLink(code: string): Promise<OpenedLink> {
  const day = today();
  const sent = await transport.getInvitation(code, day);
  const table =
    (sent.is_daily ? dailyTable(day, sent.game) : undefined) ??
    Object.entries(tableTickets()).find(
      ([, ticket]) =>
        (ticket?.challenge?.deal === sent.deal || ticket?.challenge?.link === sent.id) && opens(ticket),
    )?.[0];
  if (table && !playedCode(sent.deal)) {
    // The hand may have ended after the player left, or have come in a saved copy.
    await transport
      .getCodeToSend({ source: "table", id: table, hand: 0, seat: sent.seat })
      .then(savePlayed, (error: unknown) => {
        if (failedWith(error, "no-answer", "unavailable")) throw error;
      });
  }
  const played = playedCode(sent.deal);
  return { ...(played ? await transport.getInvitation(code, day, played) : sent), day, table, played };
}

/** Takes the seat at a friend's hand, and returns the table's path. */
export async function beginSent(code: string, link: OpenedLink): Promise<string> {
  if (link.table) return tablePath(link.table);
  const table = await transport.beginSentHand(code, { ...attempt(), day: link.day });
  saveTicket(table.id, { challenge: { link: link.id, deal: link.deal, sender: link.sender } });
  return keepPractice(table);
}

/** Makes a practice table for a friend's hand, and returns its path. The same `id` leads to the same table. */
export const practiseSent = async (code: string, id: string) =>
  keepPractice(await transport.beginSentHand(code, { id, name: seatName(), is_practice: true }));

/** Asks how a finished hand compares with the expert's. With a `day`, the answer is kept as that day's result. */
export async function compare(
  table: string,
  token?: string,
  game = "",
  day?: string | null,
): Promise<ComparisonWithCodes> {
  const comparison = await transport.getComparison(table, token);
  const { results, standing, own } = comparison;
  if (own) savePlayed(own);
  if (day)
    saveDailyResult(day, game, { table, points: results[0]!.points!, standing: standing ?? undefined });
  return comparison;
}
