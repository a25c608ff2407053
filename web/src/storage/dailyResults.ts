import { randomId } from "../transport/randomId";
import { loadStored, saveStored, storedKeys } from "./local";

// Each result has a key of its own, such as `daily.2027-03-31.bid`, so that tabs cannot overwrite each other's.
const PREFIX = "daily.";
const KEY = /^\d{4}-\d\d-\d\d\.[a-z]{1,40}$/;
const STANDINGS = ["ahead", "level", "behind"] as const;

/** A result is the attempt that counts at one day's deal of one game. */
export interface DailyResult {
  table: string;
  /** This is there once the hand is finished. */
  points?: number;
  /** This says how the points compare with the expert's, once that is known. */
  standing?: (typeof STANDINGS)[number];
}

/** Returns the date by the player's own calendar, as "2027-03-31". */
export const today = (now = new Date()) =>
  new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);

export const dayAfter = (day: string, days: number) =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

/** Writes a day as "31 Mar 2027". */
export const formatDay = (day: string) =>
  new Date(day).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" });

/** Returns as much of a value as is sound. */
function readResult(value: unknown): DailyResult | undefined {
  const { table, points, standing } = Object(value) as DailyResult;
  if (typeof table !== "string" || !/^[\w-]{16,64}$/.test(table)) return undefined;
  if (!Number.isSafeInteger(points)) return { table };
  return { table, points, standing: STANDINGS.find((each) => each === standing) };
}

const stored = (key: string) => readResult(loadStored(PREFIX + key, {}));

export const dailyResult = (day: string, game: string) => stored(`${day}.${game}`);

/** Returns every result, under keys such as "2027-03-31.bid". */
export function dailyResults(): Record<string, DailyResult> {
  const keys = storedKeys(PREFIX).map((key) => key.slice(PREFIX.length));
  return Object.fromEntries(sound(keys.sort().map((key) => [key, stored(key)])));
}

const sound = (entries: [string, unknown][]) =>
  entries.flatMap(([key, value]) => {
    const result = readResult(value);
    return result && KEY.test(key) ? [[key, result] as const] : [];
  });

/** The first attempt to be finished stands. All that can be added to it is its own standing. */
function isNews(offered: DailyResult, held?: DailyResult): boolean {
  if (!held) return true;
  if (held.points === undefined) return offered.points !== undefined;
  return held.table === offered.table && !held.standing && Boolean(offered.standing);
}

const news = (offered: unknown) =>
  sound(Object.entries(Object(offered) as object)).filter(([key, result]) => isNews(result, stored(key)));

/** Counts the results that a saved copy would add. It takes any value, as `addDailyResults` does. */
export const newDailyResults = (offered: unknown) => news(offered).length;

export function addDailyResults(offered: unknown): void {
  for (const [key, result] of news(offered)) saveStored(PREFIX + key, result);
}

export const saveDailyResult = (day: string, game: string, result: DailyResult) =>
  addDailyResults({ [`${day}.${game}`]: result });

/** Counts the days in a row with a finished deal, up to `day`. A run is not broken until that day is over. */
export function streak(day = today()): number {
  const finished = Object.entries(dailyResults()).filter(([, { points }]) => points !== undefined);
  const days = new Set(finished.map(([key]) => key.slice(0, 10)));
  const last = days.has(day) ? day : dayAfter(day, -1);
  let length = 0;
  while (days.has(dayAfter(last, -length))) length++;
  return length;
}

/** Says how long the streak is, or returns "" if there is none. */
export function dailyLine(day = today()): string {
  const days = streak(day);
  return days ? `Streak: ${days} day${days > 1 ? "s" : ""}.` : "";
}

/** Returns the secret from which this browser's seats are made, so that asking again leads to the same table. */
export function attemptSecret(): string {
  const { secret } = loadStored<{ secret?: unknown }>("attempts", {});
  if (typeof secret === "string" && secret.length >= 16) return secret;
  const made = randomId();
  saveStored("attempts", { secret: made });
  return made;
}
