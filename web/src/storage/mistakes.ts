import * as v from "valibot";
import { COUNT, NAME, soundEntries } from "./checked";
import { loadStored, saveStored } from "./local";

const MOST_TO_PRACTISE = 60;
const MOST_MENDED = 500;
/** A mistake that has been got right once comes back after this long. A second time, and it is mended. */
export const REST_MS = 3 * 86_400_000;
const TIMES_TO_MEND = 2;

const MISTAKE = v.object({
  /** The hand, as a link holds it. A mended mistake has none, and is kept so that its review cannot add it again. */
  code: v.optional(v.pipe(v.string(), v.regex(/^[\w-]{9,2500}$/))),
  move: COUNT,
  game: NAME,
  /** The move in a review's words. An older entry has none, and a damaged one costs only itself. */
  label: v.fallback(v.optional(v.pipe(v.string(), v.maxLength(80))), undefined),
  /** How many times running it has been got right. */
  right: COUNT,
  /** When it was last tried, or 0. */
  tried: COUNT,
  found: COUNT,
});

export type Mistake = v.InferOutput<typeof MISTAKE>;
type Entry = [key: string, mistake: Mistake];

export const storedMistakes = () => new Map(soundEntries(MISTAKE, loadStored("mistakes", {})));

/** Keeps the latest of each kind. */
function bounded(mistakes: Map<string, Mistake>): Entry[] {
  const latest = [...mistakes].sort(([, a], [, b]) => b.found - a.found);
  return [
    ...latest.filter(([, { code }]) => code).slice(0, MOST_TO_PRACTISE),
    ...latest.filter(([, { code }]) => !code).slice(0, MOST_MENDED),
  ];
}

const save = (mistakes: Map<string, Mistake>) =>
  saveStored("mistakes", Object.fromEntries(bounded(mistakes)));

interface Found extends Pick<Mistake, "move" | "game" | "label"> {
  code: string;
  /** The deal and the moves up to this one. Unlike a code, it is the same whatever the players are called. */
  play?: string;
}

const hashOf = (text: string) =>
  (
    [...text].reduce((hash, each) => Math.imul(hash ^ each.charCodeAt(0), 16777619), 2166136261) >>> 0
  ).toString(16);

/** Keeps the viewer's own mistakes in a reviewed hand, for practice. One that is known already stays as it is. */
export function keepMistakes(found: Found[]): void {
  const held = storedMistakes();
  const before = held.size;
  for (const { play, ...mistake } of found) {
    // An older entry is under the checksum that ends its code.
    const byCode = `${mistake.code.slice(-8)}-${mistake.move}`;
    const key = play ? `${hashOf(play)}-${mistake.move}` : byCode;
    if (!held.has(key) && !held.has(byCode))
      held.set(key, { ...mistake, right: 0, tried: 0, found: Date.now() });
  }
  if (held.size > before) save(held);
}

export const isDue = ({ right, tried }: Mistake) => !right || Math.abs(Date.now() - tried) >= REST_MS;

/** Lists the mistakes that are not yet mended, with the one that has waited longest first. */
export const openMistakes = (): Entry[] =>
  [...storedMistakes()]
    .filter(([, { code }]) => code)
    .sort(([, a], [, b]) => a.tried - b.tried || b.found - a.found || a.move - b.move);

/** Notes a try. Getting one right again before it is due shows nothing new, so it does not count. */
export function recordTry(key: string, isRight: boolean): void {
  const held = storedMistakes();
  const mistake = held.get(key);
  if (!mistake?.code || (isRight && !isDue(mistake))) return;
  const right = isRight ? mistake.right + 1 : 0;
  const code = right < TIMES_TO_MEND ? mistake.code : undefined;
  save(held.set(key, { ...mistake, code, right, tried: Date.now() }));
}

/** Returns those of a copy's mistakes that are new here, or were tried there later, and that there is room for. */
export function newerMistakes(offered: unknown): Entry[] {
  const held = storedMistakes();
  const newer = soundEntries(MISTAKE, offered).filter(
    ([key, { tried }]) => tried > (held.get(key)?.tried ?? -1),
  );
  return bounded(new Map([...held, ...newer])).filter(([key, mistake]) => mistake !== held.get(key));
}

export const addMistakes = (entries: Entry[]) => save(new Map([...storedMistakes(), ...entries]));

/** Forgets a hand's mistakes, as when the viewer turns out to have had another seat. */
export const dropMistakes = (code: string) =>
  save(new Map([...storedMistakes()].filter(([, mistake]) => mistake.code !== code)));
