import { preferredLevel } from "../players/seating";
import { optionsFor } from "../storage/preferences";
import type { Catalogue, GameInfo } from "../transport/schema";

/** Returns the level last chosen for a bot partner, if it has one of its own and that is on offer. */
export const partnerLevel = (game: GameInfo, catalogue: Catalogue): string | undefined =>
  catalogue.levels.find((level) => level === optionsFor(game.name).partnerLevel);

/** Returns the levels of the bots that sit clockwise after the player, as last chosen for this game. */
export function botSeats(game: GameInfo, catalogue: Catalogue): string[] {
  const opponent = preferredLevel(game, catalogue);
  const partner = partnerLevel(game, catalogue) ?? opponent;
  return Array.from({ length: game.seats - 1 }, (_, i) => ((i + 1) % game.sides === 0 ? partner : opponent));
}
