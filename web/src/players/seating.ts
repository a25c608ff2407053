import { tablePath } from "../routing/paths";
import { goTo } from "../routing/router";
import { optionsFor, seatName } from "../storage/preferences";
import { saveTicket, ticketFor } from "../storage/tickets";
import { transport } from "../transport";
import type { Rules } from "../transport/aliases";
import { failedWith } from "../transport/errors";
import { randomId } from "../transport/randomId";
import type { Catalogue, GameInfo, PracticeTable } from "../transport/schema";

/** Takes a seat, and stores its ticket. */
export async function joinTable(table: string, seat: number, name: string): Promise<void> {
  const ticket = ticketFor(table);
  // An id that has had its token is spent.
  const joinId = (ticket.token ? undefined : ticket.joinId) ?? randomId();
  saveTicket(table, { joinId });
  try {
    const { token } = await transport.takeSeat(table, seat, {
      name,
      id: joinId,
      host_token: ticket.hostToken,
    });
    saveTicket(table, { token, seat, joinId: undefined });
  } catch (error) {
    if (failedWith(error, "rejected")) saveTicket(table, { joinId: undefined });
    throw error;
  }
}

/** Makes a table with `others` in the seats after the first, and sits down in that one. Returns its path. */
export async function makeTable(game: GameInfo, others: string[], rules: Rules): Promise<string> {
  const table = await transport.createTable({
    game: game.name,
    seats: ["human", ...others],
    rules,
    host_starts: others.includes("human"),
  });
  saveTicket(table.id, { hostToken: table.host_token });
  await joinTable(table.id, 0, seatName());
  return tablePath(table.id);
}

/** Stores the ticket of a table where the seat has been taken already, and returns its path. */
export function keepPractice({ id, seat, token }: PracticeTable): string {
  saveTicket(id, { seat, token });
  return tablePath(id);
}

export const openPractice = (table: PracticeTable) => goTo(keepPractice(table));

/** Returns the bot level last chosen for a game, or the default if that level is not on offer. */
export function preferredLevel(game: GameInfo, catalogue: Catalogue): string {
  return catalogue.levels.find((level) => level === optionsFor(game.name).level) ?? catalogue.default_level;
}
