import * as v from "valibot";
import type { Standing } from "../transport/schema";
import { COUNT, NAME, soundEntries } from "./checked";
import { loadStored, saveStored } from "./local";

const MOST_GAMES = 12;
const MOST_PUZZLES = 1000;

// The limits are within those of oddtrick/coach/puzzles/standing.py, so that nothing kept here is refused there.
const IDS = v.pipe(
  v.fallback(v.array(v.unknown()), []),
  v.transform(
    (ids) => ids.filter((id) => v.is(NAME, id) && id.length <= 40).slice(-MOST_PUZZLES) as string[],
  ),
);
const STANDING = v.object({
  rating: v.pipe(COUNT, v.minValue(200), v.maxValue(3000)),
  played: v.pipe(COUNT, v.maxValue(1e8)),
  solved: IDS,
  missed: IDS,
  recent: IDS,
});

type Entry = [game: string, standing: Standing];

const sound = (held: unknown): Entry[] => soundEntries(STANDING, held).slice(0, MOST_GAMES);

/** Returns how the player is doing at each game's puzzles. */
export const standings = () => new Map(sound(loadStored("puzzles", {})));

export const saveStandings = (entries: Entry[]) =>
  saveStored("puzzles", Object.fromEntries([...entries, ...standings(), ...entries]));

/** A puzzle that was solved on either device is solved. The rating is that of the one with more play. */
function merged(mine: Standing, theirs: Standing): Standing {
  const tried = new Set([...mine.solved, ...mine.missed]);
  const solved = [...new Set([...mine.solved, ...theirs.solved])];
  const missed = [...mine.missed, ...theirs.missed.filter((id) => !tried.has(id))];
  return {
    ...(theirs.played > mine.played ? theirs : mine),
    solved,
    missed: missed.filter((id) => !solved.includes(id)),
  };
}

/** Returns the standings that a copy would change, as they would then be. */
export function newerStandings(offered: unknown): Entry[] {
  const held = standings();
  return sound(offered).flatMap(([game, theirs]): Entry[] => {
    const mine = held.get(game);
    const both = mine ? merged(mine, theirs) : theirs;
    return JSON.stringify(both) === JSON.stringify(mine) ? [] : [[game, both]];
  });
}
