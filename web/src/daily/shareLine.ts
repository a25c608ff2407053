import { dailyLine, dailyResult, formatDay } from "../storage/dailyResults";
import type { GameInfo } from "../transport/schema";

export const STANDING_WORDS = {
  ahead: "ahead of the expert",
  level: "level with the expert",
  behind: "behind the expert",
};

/** Tells of a day's finished deals. It has no points, since they would show who won, or a doubled contract. */
export function shareLine(day: string, games: Pick<GameInfo, "name" | "title">[], link = ""): string {
  const results = games.flatMap(({ name, title }) => {
    const { points, standing } = dailyResult(day, name) ?? {};
    return points === undefined ? [] : `${title}: ${standing ? STANDING_WORDS[standing] : "played"}.`;
  });
  return [`Oddtrick daily deal, ${formatDay(day)}.`, ...results, dailyLine(day), link].join(" ").trim();
}
