import { IS_STATIC_SITE } from "../platform/build";
import { formatDay } from "../storage/dailyResults";
import type { Catalogue } from "../transport/schema";
import { formatList, formatNumber } from "../ui/format";
import { isCounted, lossOf, type Entry, type Loss } from "./entries";

const DAY_MS = 86_400_000;
const LOSSES: Record<Loss, string> = {
  "not-found": IS_STATIC_SITE ? "No longer in this browser" : "No longer on the server",
  damaged: IS_STATIC_SITE ? "Damaged, and cannot be opened" : "Damaged on the server",
  "wrong-token": "The seat is no longer yours",
};

/** Isolates a name that may run right to left, which would otherwise reorder the line around it. */
const isolated = (name: string) => (/[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name);

export const joinFacts = (...facts: (string | false | undefined)[]) => facts.filter(Boolean).join(" · ");

/** Returns the name of an entry's game. A ticket that has never been described does not know it. */
export function titleOf({ kind, ticket }: Entry, catalogue: Catalogue): string {
  const game = catalogue.games.find(({ name }) => name === ticket.about?.game);
  return game?.title ?? (kind === "pads" ? "A score pad" : "A game");
}

/** Says what sort of game an entry is, where that is not the ordinary sort. */
export function sortOf({ kind, ticket: { about, challenge }, rematchOf }: Entry): string {
  if (kind === "pads") return about ? "score pad" : "";
  if (challenge) {
    const { day, sender, isReplay } = challenge;
    const hand = day ? `daily deal of ${formatDay(day)}` : `hand from ${isolated(sender ?? "a friend")}`;
    return isReplay ? `practice at the ${hand}` : hand;
  }
  return rematchOf ? "rematch" : about?.isLesson ? "lesson" : about?.isPractice ? "practice" : "";
}

export function whoPlayed({ kind, ticket: { about } }: Entry): string {
  if (!about) return "";
  const people = formatList(about.people.map(isolated));
  if (kind === "pads") return people;
  return people ? `With ${people}` : about.isInLobby ? "" : "With bots";
}

/** Says how far an entry has got, or how it ended. */
export function standing(entry: Entry): string {
  const { about, record, finished, challenge } = entry.ticket;
  const loss = lossOf(entry);
  if (loss) return LOSSES[loss];
  if (!finished && challenge) return "One hand";
  if (!finished) return !about ? "" : about.isInLobby ? "Waiting for players" : `Hand ${about.hands + 1}`;
  if (!record?.isOver) return "Finished";
  if (!challenge && !isCounted(entry.ticket)) return "Played without you, and not counted";
  return record.isWon ? "Won" : "Lost";
}

export function scoreLine({ ticket: { about } }: Entry): string {
  if (!about?.hands) return "";
  const { sides, scores } = about;
  if (!sides) return scores.map(formatNumber).join(" to ");
  return sides.map((name, side) => `${isolated(name)} ${formatNumber(scores[side] ?? 0)}`).join(", ");
}

/** Writes a time as "Today 20:15", "Yesterday 09:30" or "3 Mar 2026". */
export function formatWhen(time: number | undefined, now = Date.now()): string {
  if (!time) return "";
  const midnight = (moment: number) => new Date(moment).setHours(0, 0, 0, 0);
  const day = ["Today", "Yesterday"][Math.round((midnight(now) - midnight(time)) / DAY_MS)];
  const date = new Date(time);
  return day
    ? `${day} ${date.toLocaleTimeString("en-GB", { timeStyle: "short" })}`
    : date.toLocaleDateString("en-GB", { dateStyle: "medium" });
}
