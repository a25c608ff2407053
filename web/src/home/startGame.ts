import { makeTable, randomId, takeSeat } from "../api/http";
import type { Catalogue, GameInfo, Practice, Rules } from "../api/types";
import { goTo, tablePath } from "../navigation";
import { choicesFor, keepTicket, seatName, ticketFor } from "../storage";

export async function sit(table: string, seat: number, name: string): Promise<void> {
  const joinId = ticketFor(table).joinId ?? randomId();
  keepTicket(table, { joinId });
  const { token } = await takeSeat(table, seat, name, joinId);
  keepTicket(table, { token, seat });
}

/** Makes a table with `others` in the seats after the first, and sits down in that one. */
export async function startGame(game: GameInfo, others: string[], rules: Rules): Promise<void> {
  const table = await makeTable(game.name, ["human", ...others], rules);
  keepTicket(table.id, { hostToken: table.host_token });
  await sit(table.id, 0, seatName());
  goTo(tablePath(table.id));
}

/** Goes to a table where the seat has been taken already. */
export function enter({ id, seat, token }: Practice): void {
  keepTicket(id, { seat, token });
  goTo(tablePath(id));
}

/** The level last chosen for a game, if this server has it. */
export function usualLevel(game: GameInfo, catalogue: Catalogue): string {
  return catalogue.levels.find((level) => level === choicesFor(game.name).level) ?? catalogue.default_level;
}
