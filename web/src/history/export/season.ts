// A season is stored by events/season/choice.ts.
import * as v from "valibot";
import { loadStored, saveStored } from "../../storage/local";
import { SEASON, type Season } from "./format";

export function storedSeason(): Season | undefined {
  const { success, output } = v.safeParse(SEASON, loadStored("season", {}));
  return success ? output : undefined;
}

/**
 * Returns this browser's season with what a copy's adds to it, or nothing if that is nothing. One with another
 * title is another season, and is left alone. `localIds` gives the id here of each of the copy's events.
 */
export function joinedSeason(theirs: Season, localIds: Map<string, string>): Season | undefined {
  const stored = storedSeason();
  const mine = stored?.evenings.length ? stored : { ...theirs, evenings: [], same: stored?.same ?? [] };
  if (mine.title.trim() !== theirs.title.trim()) return undefined;
  // An evening that is kept beside another version of itself must not count twice.
  const evenings = theirs.evenings.flatMap((id) => {
    const local = localIds.get(id);
    return local && !mine.evenings.includes(id) && !mine.evenings.includes(local) ? local : [];
  });
  const [named, countedAs] = [new Set(mine.same.flat()), new Map(mine.same)];
  const same = theirs.same
    .filter(([spelling]) => !named.has(spelling))
    .map(([spelling, name]): [string, string] => [spelling, countedAs.get(name) ?? name]);
  const joined = { ...mine, evenings: [...mine.evenings, ...evenings], same: [...mine.same, ...same] };
  return joined.evenings.length && evenings.length + same.length ? joined : undefined;
}

export const saveSeason = (season: Season) => saveStored("season", season);
