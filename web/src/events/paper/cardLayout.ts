import type { EventSheets, RoundHeading } from "../../transport/schema";

/** This many lines, with room to write in them, are as tall as a page allows. */
const MOST_LINES = 30;
/** A card with more rounds than this has two columns, so that more cards fit a page. */
const SHORT_CARD = 12;

/** A column of rounds, with the name of any half that ends at its foot. */
export interface CardColumn {
  rounds: RoundHeading[];
  half?: string;
}

/** Divides a list into the fewest runs of at most `most`, as nearly equal as may be. */
export function evenRuns<Item>(items: Item[], most: number): Item[][] {
  const size = Math.ceil(items.length / Math.ceil(items.length / most));
  return items.flatMap((_, at) => (at % size ? [] : [items.slice(at, at + size)]));
}

/** Returns the parts of one score card, each of one or two columns. Only a very long event has several. */
export function cardParts({
  headings,
  interval,
}: Pick<EventSheets, "headings" | "interval">): CardColumn[][] {
  const ending = (rounds: RoundHeading[], half: string) =>
    evenRuns(rounds, MOST_LINES).map((run, at, all) => ({
      rounds: run,
      half: at === all.length - 1 ? half : undefined,
    }));
  const lines =
    headings.length > SHORT_CARD ? Math.min(MOST_LINES, Math.ceil(headings.length / 2)) : SHORT_CARD;
  const columns: CardColumn[] = interval
    ? [
        ...ending(headings.slice(0, interval), "First half"),
        ...ending(headings.slice(interval), "Second half"),
      ]
    : evenRuns(headings, lines).map((rounds) => ({ rounds }));
  return evenRuns(columns, 2);
}
