// The export is described in docs/your-games.md. What a release has written must stay readable here.
import * as v from "valibot";
import { FORMAT } from "../../storage/exportFormat";

export const VERSION = 1;
export const LARGEST_FILE_MB = 10;
const LAST_DATE = 8.64e15;

export const ID = v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/));
const token = v.pipe(v.string(), v.regex(/^[\w-]{32,128}$/));
const text = v.pipe(v.string(), v.maxLength(400));
const whole = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(whole, v.minValue(0));
const time = v.pipe(count, v.maxValue(LAST_DATE));
const seat = v.pipe(count, v.maxValue(7));
const flag = v.optional(v.boolean());
const few = <Item extends v.GenericSchema>(item: Item, most = 8) => v.pipe(v.array(item), v.maxLength(most));
const list = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item), () => []);
/** This part is easily had again, so a bad one is dropped and costs nobody a key. */
const replaceable = <Part extends v.GenericSchema>(part: Part) => v.fallback(v.optional(part), undefined);

const about = v.object({
  game: text,
  people: few(text),
  scores: few(whole),
  hands: count,
  sides: v.optional(few(text)),
  isInLobby: flag,
  isPractice: flag,
  isLesson: flag,
  rematch: v.optional(ID),
});

const record = v.object({
  hasPlayed: v.boolean(),
  against: text,
  isOver: v.boolean(),
  isWon: v.boolean(),
  contracts: count,
  contractsMade: count,
  givenAway: few(count, 100),
});

const history = {
  began: v.optional(time),
  visited: v.optional(time),
  finished: flag,
  isLost: flag,
  about: replaceable(about),
};

export const TABLE = v.pipe(
  v.object({
    id: ID,
    token: v.optional(token),
    seat: v.optional(seat),
    hostToken: v.optional(token),
    hidesRematch: flag,
    ...history,
    record: replaceable(record),
    challenge: replaceable(
      v.object({ day: v.nullish(text), sender: v.nullish(text), link: v.nullish(text), isReplay: flag }),
    ),
  }),
  v.check((table) => Boolean(table.token ?? table.hostToken)),
);

const answers = v.record(text, whole);
const correction = v.object({
  hand: count,
  version: v.optional(count),
  gameNumber: v.optional(count),
  answers,
});

/** The server checks what a change means, and the pad's page shows its refusal. */
const change = v.object({
  id: ID,
  action: v.picklist(["add", "correct", "remove", "undo", "redo", "next-game", "rename"]),
  hand: v.nullish(count),
  version: v.nullish(count),
  game_number: v.nullish(count),
  names: v.nullish(few(text)),
  entry: v.nullish(
    v.object({
      tricks: few(whole),
      widow: v.nullish(whole),
      declarer: v.nullish(whole),
      bid: v.nullish(text),
      honours: v.nullish(few(whole)),
    }),
  ),
  refusal: v.optional(text),
  answers: v.optional(answers),
});

export const PAD = v.object({
  id: ID,
  token,
  ...history,
  draft: v.optional(v.object({ answers })),
  correction: v.optional(correction),
  waiting: v.optional(few(change, 1000)),
});

/** The service checks what an action means, and the organiser's page shows its refusal. */
export const EVENT_ENTRY = v.object({
  id: ID,
  text: v.pipe(v.string(), v.maxLength(2000)),
  action: v.objectWithRest(
    { id: ID, kind: text },
    v.nullish(v.union([text, whole, v.boolean(), few(whole)])),
  ),
  refusal: v.optional(v.pipe(v.string(), v.maxLength(2000))),
});

export const EVENT = v.object({
  id: ID,
  token,
  began: v.optional(time),
  title: replaceable(text),
  day: replaceable(v.nullable(v.pipe(v.string(), v.isoDate()))),
  game: replaceable(text),
  movement: replaceable(text),
  entrants: replaceable(count),
  stage: replaceable(text),
  isOver: flag,
  isFromFile: flag,
  waiting: v.optional(v.array(EVENT_ENTRY)),
});

export const SEASON = v.object({
  title: text,
  evenings: v.array(ID),
  best: count,
  same: v.array(v.tuple([text, text])),
});

export const REVIEW = v.object({ id: ID, table: ID, seat: v.nullish(seat) });

const gameOptions = v.object({
  level: v.optional(text),
  partnerLevel: v.optional(text),
  rules: v.record(text, v.nullable(v.union([text, whole, v.boolean()]))),
});

export const PREFERENCES = v.object({
  // A name that no table accepts would make every tap on Play fail.
  name: replaceable(v.pipe(v.string(), v.regex(/^\P{Cc}{1,40}$/u))),
  settings: v.optional(
    v.object({
      speed: v.optional(v.picklist(["slow", "normal", "fast"])),
      fourColour: flag,
      sounds: flag,
      playForced: flag,
      showCount: flag,
    }),
  ),
  games: v.optional(v.record(text, gameOptions)),
  padSetup: v.optional(v.object({ game: text, names: few(text) })),
});

/** Each part is checked entry by entry as it is merged, as what this browser has stored is. */
const part = v.optional(v.unknown());
const LEARNING = v.object({ course: part, puzzles: part, mistakes: part, daily: part });

const EXPORT = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  site: v.optional(text),
  saved: v.optional(time),
  tables: list(TABLE),
  pads: list(PAD),
  // These two are left out when they are empty, since an earlier release would warn of them.
  events: v.optional(v.array(EVENT)),
  season: replaceable(SEASON),
  reviews: list(REVIEW),
  preferences: v.optional(PREFERENCES),
  learning: replaceable(LEARNING),
  // Only the static site's copies have this, and only the static site reads the rest of it.
  stored: v.optional(v.looseObject({ version: v.pipe(whole, v.minValue(1)) })),
});

export type Export = v.InferOutput<typeof EXPORT>;
export type ExportedTable = v.InferOutput<typeof TABLE>;
export type ExportedPad = v.InferOutput<typeof PAD>;
export type ExportedEvent = v.InferOutput<typeof EVENT>;
export type EventEntry = v.InferOutput<typeof EVENT_ENTRY>;
export type Season = v.InferOutput<typeof SEASON>;
export type Learning = v.InferOutput<typeof LEARNING>;
export type Preferences = v.InferOutput<typeof PREFERENCES>;

/** An export that has been read may have had sections from a later release, which were passed over. */
export interface ReadExport extends Export {
  hasUnknownSections: boolean;
}

const HEADING = v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });
const GAME_RECORD = v.object({ game: v.string(), hands: v.array(v.unknown()) });
const WHERE_FROM = "Choose a file that was made with Save a copy, in Your games.";

export const damagedAt = (place = "") =>
  new Error(`That copy is damaged at “${place.slice(0, 60)}”, so nothing was added. Save it again.`);

/** Returns what is left of a copy whose games are of no use in this home. */
export const withoutKeys = (copy: Export): Export => ({
  ...copy,
  tables: [],
  pads: [],
  events: undefined,
  season: undefined,
  reviews: [],
});

/** Checks every part of an export, and throws an error for the person if any is wrong. */
export function readExport(data: unknown): ReadExport {
  if (!v.is(HEADING, data)) {
    throw new Error(
      v.is(GAME_RECORD, data)
        ? "That is the record of one game, and not a copy of them all. Open it with Review a saved game, on the first page."
        : `That is not a copy of anyone’s games. ${WHERE_FROM}`,
    );
  }
  if (typeof data.version === "number" && data.version > VERSION)
    throw new Error("That copy was made by a newer Oddtrick. Update this one, and bring it in again.");
  const { success, output, issues } = v.safeParse(EXPORT, data, { abortEarly: true });
  if (!success) throw damagedAt(v.getDotPath(issues[0]) ?? undefined);
  const hasUnknownSections = Object.keys(data).some((name) => !Object.hasOwn(EXPORT.entries, name));
  return { ...output, hasUnknownSections };
}

export async function readExportFile(file: Blob): Promise<ReadExport> {
  if (file.size > LARGEST_FILE_MB * 1024 * 1024)
    throw new Error(`That file is over ${LARGEST_FILE_MB} MB, which no copy of games is. ${WHERE_FROM}`);
  const bytes = await file.arrayBuffer();
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new Error(
      `That file is of another kind, or was cut or changed: it is not JSON in UTF-8. ${WHERE_FROM}`,
    );
  }
  return readExport(data);
}
