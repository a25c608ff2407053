import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { encode } from "uqr";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { markDone, stepsDone } from "../../storage/courseProgress";
import { deleteEvent } from "../../storage/deleteEvent";
import { eventTickets, saveEventTicket, UNSENT_TO_EVENTS } from "../../storage/eventTickets";
import { loadStored, removeStored, saveStored, storedKeys } from "../../storage/local";
import { isDue, keepMistakes, openMistakes, recordTry, REST_MS } from "../../storage/mistakes";
import { saveStandings, standings } from "../../storage/puzzleStandings";
import { padTickets, tableTickets } from "../../storage/tickets";
import type { Catalogue } from "../../transport/schema";
import type { Arrival } from "../../transport/stored";
import { collectExport } from "./collect";
import { readExport, readExportFile, type Export } from "./format";
import { codesFor, readLink } from "./link";
import { applyMerge, planMerge } from "./merge";
import { dropUnsentWork, unsentWork } from "./padWork";
import { additions } from "./wording";

const PAGE = "https://whist.example/games";
const fromRoot = (path: string) => readFileSync(new URL(`../../../../${path}`, import.meta.url), "utf8");
const RELEASED = (JSON.parse(fromRoot("tests/released/f87d264/browser.json")) as { storage: object }).storage;
const CATALOGUE = {
  games: [{ name: "whist", house_rules: [{ name: "honours", values: ["none", "classic"] }] }],
} as unknown as Catalogue;

const token = (seed: string | number) => createHash("sha256").update(String(seed)).digest("base64url");
const id = (seed: string | number) => token(`id ${seed}`).slice(0, 22);
const table = (seed: number, more = {}) => ({ id: id(seed), token: token(seed), seat: 0, ...more });
const copyOf = (parts: object) => readExport({ format: "oddtrick-export", version: 1, ...parts });
const file = (text: BlobPart) => readExportFile(new Blob([text]));

function bringIn(copy: Export): string[] {
  const merge = planMerge(copy, CATALOGUE);
  applyMerge(merge);
  return additions(merge);
}

/** Starts a browser that holds `stored`. As in a real one, its items are its own properties. */
function openBrowser(stored: object = {}): void {
  const items: Record<string, string> = { ...stored };
  Object.setPrototypeOf(items, {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => void (items[key] = text),
    removeItem: (key: string) => void delete items[key],
  });
  vi.stubGlobal("localStorage", items);
}

beforeEach(() => {
  vi.setSystemTime("2030-01-01");
  vi.stubGlobal("location", { origin: "https://whist.example" });
  vi.stubGlobal("navigator", {});
  openBrowser();
});

describe("a file", () => {
  test("carries all that a released browser held", async () => {
    openBrowser(RELEASED);
    const saved = collectExport();
    expect([saved.tables.length, saved.pads.length, saved.reviews.length]).toEqual([4, 6, 1]);
    expect(saved.pads.filter((pad) => pad.draft ?? pad.correction ?? pad.waiting)).toHaveLength(6);
    openBrowser();
    bringIn(await file(JSON.stringify(saved)));
    const games = { whist: saved.preferences!.games!.whist };
    expect(collectExport()).toEqual({ ...saved, preferences: { ...saved.preferences, games } });
  });

  test("is read as the manual shows it", async () => {
    const example = /```json\n(.*?)```/s.exec(fromRoot("docs/your-games.md"))![1]!;
    expect(await file(`\ufeff${example}`)).toMatchObject(JSON.parse(example) as object);
  });

  test.each([
    ["", "not JSON"],
    ['{"format": "oddtrick-export", "version": 1, "tab', "cut"],
    [new Uint8Array([34, 235, 34]), "UTF-8"],
    [new Uint8Array(10 * 1024 * 1024 + 1), "over 10 MB"],
    ["null", "not a copy"],
    ["[]", "not a copy"],
    [fromRoot("tests/released/f87d264/records/bid-finished.json"), "record of one game"],
    ['{"format": "oddtrick-export", "version": 2, "tables": {}}', "newer Oddtrick"],
    ['{"format": "oddtrick-export", "version": "1"}', "damaged at “version”"],
  ])("is refused with its cause (%#)", async (text, cause) => {
    await expect(file(text)).rejects.toThrow(cause);
  });

  test.each([
    [{ id: "__proto__" }, "tables.1.id"],
    [{ id: "../../games/../games" }, "tables.1.id"],
    [{ token: `${token(1)}\r\n` }, "tables.1.token"],
    [{ token: undefined }, "tables.1"],
    [{ seat: -1 }, "tables.1.seat"],
    [{ began: 9e15 }, "tables.1.began"],
  ])("with %o is refused whole, naming the place", (fault, place) => {
    expect(() => copyOf({ tables: [table(0), table(1, fault)] })).toThrow(`“${place}”`);
  });

  test("keeps a key beside a bad description or name, and tells of sections that it passes over", () => {
    const copy = copyOf({
      tables: [table(0, { about: { people: 3 } })],
      preferences: { name: "A\0" },
      games: [],
    });
    expect([copy.tables, copy.preferences, copy.hasUnknownSections]).toEqual([[table(0)], {}, true]);
  });

  test("cannot change a prototype, or choose a house rule that is not on offer", () => {
    const rules = '{"__proto__": 1, "honours": "classic", "jokers": 2}';
    const games = `{"__proto__": {"rules": {}}, "whist": {"rules": ${rules}}}`;
    bringIn(copyOf(JSON.parse(`{"__proto__": {"x": 1}, "preferences": {"games": ${games}}}`) as object));
    expect({ ...localStorage }).toMatchObject({
      "oddtrick.choices.whist": '{"rules":{"honours":"classic"}}',
    });
    expect(Object.keys(localStorage).join()).not.toContain("proto");
    expect("x" in {}).toBe(false);
  });
});

describe("a merge", () => {
  test("replaces no key, seat, result or preference", () => {
    const mine = { token: token(0), seat: 2, finished: true, began: 5, visited: 9 };
    const tables = { [id(0)]: mine, [id(1)]: mine, [id(2)]: mine };
    saveStored("tables", tables);
    saveStored("player", { name: "Ann" });
    const older = table(0, { finished: false, isLost: true, began: 5, visited: 6 });
    const copy = copyOf({ tables: [older, table(1)], preferences: { name: "Bob" } });
    expect(planMerge(copy, CATALOGUE)).toMatchObject({ held: 1, clashes: 1 });
    expect(bringIn(copy)).toEqual([]);
    expect([tableTickets(), loadStored("player", {})]).toEqual([tables, { name: "Ann" }]);
  });

  test("gives a seat to a host who had none, and to one whose key was refused", () => {
    saveStored("tables", {
      [id(0)]: { hostToken: token("host") },
      [id(1)]: { token: token("old"), isLost: true },
    });
    expect(bringIn(copyOf({ tables: [table(0), table(1)] }))).toEqual(["2 games"]);
    expect(tableTickets()).toEqual({
      [id(0)]: { hostToken: token("host"), token: token(0), seat: 0 },
      [id(1)]: { token: token(1), seat: 0 },
    });
  });

  test("adds waiting hands behind those here, and never a second time", () => {
    const hand = (seed: string) => ({ id: id(seed), action: "add", entry: { tricks: [9, 4] } });
    const copy = (...waiting: object[]) =>
      copyOf({ pads: [{ id: id(0), token: token(0), waiting, draft: { answers: { tricks0: 3 } } }] });
    bringIn(copy(hand("z"), hand("a")));
    expect(bringIn(copy(hand("a"), hand("m")))).toEqual(["1 unsent change to a pad"]);
    expect(unsentWork(id(0)).waiting).toEqual([hand("z"), hand("a"), hand("m")]);
    dropUnsentWork(id(0));
    expect(bringIn(copy(hand("z"), hand("a"), hand("m")))).toEqual([]);
    expect([unsentWork(id(0)), Object.keys(padTickets())]).toEqual([{}, [id(0)]]);
  });
});

describe("links", () => {
  const dated = (seed: number) => ({ began: 1.8e12 + seed * 7_654_321, visited: 1.8e12 + seed * 8_765_432 });

  test("hold every key between them, unfinished ones first, in codes that are coarse enough to scan", () => {
    const tables = Array.from({ length: 40 }, (_, seed) =>
      table(seed, { ...dated(seed), finished: seed > 2 }),
    );
    const codes = codesFor(copyOf({ tables }), PAGE);
    expect(codes[0]!.unfinished).toBe(3);
    expect(codes.length).toBeLessThanOrEqual(10);
    const longest = codes.map(({ link }) => link).sort((a, b) => b.length - a.length)[0]!;
    expect(encode(longest, { ecc: "L", border: 0 }).size).toBeLessThanOrEqual(89);
    for (const { link } of codes) bringIn(readLink(link));
    expect(collectExport().tables.toSorted((a, b) => a.began! - b.began!)).toEqual(tables);
  });

  test("keep a pad's key, and say so, when its unsent hands do not fit", () => {
    const waiting = Array.from({ length: 60 }, (_, seed) => ({ id: id(seed), action: "undo" }));
    const [code] = codesFor(copyOf({ pads: [{ id: id(0), token: token(0), waiting }] }), PAGE);
    expect([code!.lacksUnsent, readLink(code!.link).pads]).toEqual([true, [{ id: id(0), token: token(0) }]]);
  });

  test("are refused if cut anywhere, and never give another key when a letter is changed", () => {
    const { link } = codesFor(copyOf({ tables: [table(0)] }), PAGE)[0]!;
    for (let at = link.indexOf("=") + 1; at < link.length; at++) {
      expect(() => readLink(link.slice(0, at))).toThrow("cut short");
      const changed = link.slice(0, at) + (link[at] === "Q" ? "R" : "Q") + link.slice(at + 1);
      const read = vi.fn(() => readLink(changed).tables);
      try {
        read();
      } catch {
        continue;
      }
      expect(read).toHaveReturnedWith([table(0)]);
    }
    expect(() => readLink(link + "A".repeat(4000))).toThrow("too long");
    expect(() => readLink("https://whist.example/t/abc")).toThrow("holds no keys");
  });
});

describe("progress in learning", () => {
  const found = (seed: number) => ({
    code: `1${token(seed)}`.slice(0, 30) + String(seed).padStart(8, "0"),
    move: 7,
    game: "bid",
  });
  const due = () => openMistakes().filter(([, mistake]) => isDue(mistake)).length;
  const standing = (rating: number, solved: string[], missed: string[] = []) => ({
    rating,
    played: solved.length + missed.length,
    solved,
    missed,
    recent: [],
  });
  const saved = () => readExport(JSON.parse(JSON.stringify(collectExport())));

  test("a mistake comes back until it is got right twice, days apart, and then stays away", () => {
    keepMistakes([found(1)]);
    const [key] = openMistakes()[0]!;
    recordTry(key, false);
    expect(due()).toBe(1);
    recordTry(key, true);
    recordTry(key, true);
    expect([due(), openMistakes().length]).toEqual([0, 1]);
    vi.setSystemTime(Date.now() + REST_MS);
    expect(due()).toBe(1);
    recordTry(key, true);
    keepMistakes([found(1)]);
    expect(openMistakes()).toEqual([]);
  });

  test("one mistake is kept once, whatever the names in its code, and a copy keeps its label", () => {
    const mistake = { ...found(1), label: "Your bid of 7 high", play: "the same cards" };
    keepMistakes([mistake, { ...mistake, code: found(2).code }, found(3)]);
    keepMistakes([{ ...found(3), play: "kept before under its code" }]);
    const copy = saved();
    openBrowser();
    bringIn(copy);
    expect(
      openMistakes()
        .map(([, { label }]) => label)
        .sort(),
    ).toEqual([mistake.label, undefined]);
  });

  test("it is bounded, and the latest are kept", () => {
    for (let i = 0; i < 400; i++) {
      vi.setSystemTime(Date.now() + 1);
      keepMistakes([found(i)]);
      markDone(`step-${i}`);
    }
    expect([openMistakes().length, openMistakes()[0]![1].code]).toEqual([60, found(399).code]);
    expect([stepsDone().length, stepsDone().at(-1)]).toEqual([300, "step-399"]);
  });

  test("two devices' progress is joined, and a second time adds nothing", () => {
    ["ranks", "trumps"].forEach(markDone);
    saveStandings([["bid", standing(900, ["a", "b"], ["c"])]]);
    keepMistakes([found(1), found(2)]);
    recordTry(openMistakes()[0]![0], true);
    const copy = saved();

    openBrowser();
    ["trumps", "tricks"].forEach(markDone);
    saveStandings([["bid", standing(450, ["c"], ["a"])]]);
    keepMistakes([found(1), found(3)]);
    expect(bringIn(copy)).toEqual([
      "your progress in the course",
      "your progress at puzzles",
      "your practice of 2 mistakes",
    ]);
    expect(stepsDone()).toEqual(["ranks", "trumps", "tricks"]);
    expect(standings().get("bid")).toMatchObject({ rating: 900, solved: ["c", "a", "b"], missed: [] });
    expect([openMistakes().length, due()]).toEqual([3, 2]);
    expect(bringIn(copy)).toEqual([]);
  });

  test.each([
    [null],
    [7],
    ["some text"],
    [[1, null]],
    [{ done: 3, bid: { rating: "high" }, x: { code: 1 } }],
  ])("%j in its place is passed over, whether stored or in a copy", (junk) => {
    const text = JSON.stringify(junk);
    openBrowser({ "oddtrick.course": text, "oddtrick.puzzles": text, "oddtrick.mistakes": text });
    expect(saved().learning).toBeUndefined();
    expect(bringIn(copyOf({ learning: junk }))).toEqual([]);
    expect(
      bringIn(copyOf({ learning: { course: [junk], puzzles: junk, mistakes: junk, daily: junk } })),
    ).toEqual([]);
    markDone("ranks");
    expect(stepsDone()).toEqual(["ranks"]);
  });
});

describe("an event", () => {
  const entry = (seed: string) => ({
    id: id(seed),
    text: "Table 1: 8 to 5",
    action: { id: id(seed), kind: "result", round: 0, table: 0, scores: [8, 5] },
  });
  const drive = { id: id(1), token: token(1), began: 5, title: "Friday", stage: "Round 3 of 24" };
  const unsent = () => storedKeys(UNSENT_TO_EVENTS).map((key) => loadStored(key, {}));
  const queue = (seed: string, order: number, more = {}) =>
    saveStored(UNSENT_TO_EVENTS + id(seed), {
      ...entry(seed),
      event: id(1),
      token: token(1),
      order,
      ...more,
    });
  function runDrive() {
    const { id: event, ...ticket } = drive;
    saveEventTicket(event, ticket);
  }

  test("travels in a file or a link, with its unsent entries in order", async () => {
    runDrive();
    queue("later", 9);
    queue("sooner", 8, { refusal: "No." });
    queue("unreadable", 7, { action: 5 });
    const waiting = [{ ...entry("sooner"), refusal: "No." }, entry("later")];
    const saved = collectExport();
    const codes = codesFor(saved, PAGE);
    expect(saved.events).toEqual([{ ...drive, waiting }]);
    expect(codes).toMatchObject([{ events: 1, lacksUnsent: false }]);
    for (const copy of [await file(JSON.stringify(saved)), readLink(codes[0]!.link)]) {
      openBrowser();
      expect(bringIn(copy)).toEqual(["1 drive or tournament", "2 unsent changes to a drive or tournament"]);
      expect(collectExport().events).toMatchObject([
        { id: id(1), token: token(1), title: "Friday", waiting },
      ]);
      expect(unsent()).toMatchObject([{ token: token(1) }, { token: token(1) }]);
    }
  });

  test("keeps its key in a link that has no room for its entries", () => {
    const waiting = [...Array(40).keys()].map((number) => entry(String(number)));
    const [code] = codesFor(copyOf({ events: [{ ...drive, waiting }] }), PAGE);
    expect(code!.lacksUnsent).toBe(true);
    expect(readLink(code!.link).events).toMatchObject([{ token: token(1) }]);
  });

  test("keeps this browser's key and entries, and gains an entry only once", () => {
    runDrive();
    queue("mine", 50);
    const copy = copyOf({
      events: [{ ...drive, token: token(2), title: "Old", waiting: [entry("mine"), entry("theirs")] }],
    });
    expect(bringIn(copy)).toEqual(["1 unsent change to a drive or tournament"]);
    expect(collectExport().events).toEqual([{ ...drive, waiting: [entry("mine"), entry("theirs")] }]);
    removeStored(UNSENT_TO_EVENTS + id("theirs"));
    expect(bringIn(copy)).toEqual([]);
    applyMerge(
      planMerge(copy, CATALOGUE, [{ kind: "events", id: id(1), localId: id(1), outcome: "longer" }]),
    );
    expect(eventTickets()[id(1)]).toMatchObject({ token: token(1), title: "Old" });
  });

  test("that is kept beside another takes its entries with it", () => {
    runDrive();
    const copy = copyOf({ events: [{ ...drive, waiting: [entry("theirs")] }] });
    applyMerge(
      planMerge(copy, CATALOGUE, [{ kind: "events", id: id(1), localId: id(2), outcome: "different" }]),
    );
    expect(Object.keys(eventTickets())).toEqual([id(1), id(2)]);
    expect(unsent()).toMatchObject([{ event: id(2) }]);
  });

  test("is deleted with all that is its own, and leaves no section in a copy", async () => {
    runDrive();
    queue("mine", 1);
    queue("another's", 2, { event: id(2) });
    saveStored("eventSeen.organiser", { key: `${id(1)} true` });
    saveStored("eventSeen.table", { key: `${id(2)} 3` });
    await deleteEvent(id(1));
    expect(storedKeys("eventSeen.")).toEqual(["eventSeen.table"]);
    expect(unsent()).toMatchObject([{ event: id(2) }]);
    expect(JSON.stringify(collectExport())).not.toContain("events");
  });

  test("brings its season, which joins the same one here and leaves another alone", async () => {
    const season = { title: "Winter", evenings: [id(1)], best: 4, same: [["Bobby", "Bob"]] };
    runDrive();
    saveStored("season", season);
    const copy = await file(JSON.stringify(collectExport()));
    function seasonAfter(here?: object, arrivals: Arrival[] = []) {
      openBrowser(here && { "oddtrick.season": JSON.stringify(here) });
      applyMerge(planMerge(copy, CATALOGUE, arrivals));
      return collectExport().season;
    }
    expect(seasonAfter()).toEqual(season);
    expect(bringIn(copy)).toEqual([]);
    const mine = { title: "Winter", evenings: [id(2)], best: 0, same: [["Bob", "Robert"]] };
    const same = [...mine.same, ["Bobby", "Robert"]];
    expect(seasonAfter(mine)).toEqual({ ...mine, evenings: [id(2), id(1)], same });
    expect(seasonAfter({ ...mine, same: [["Bob", "Bobby"]] })?.same).toEqual([["Bob", "Bobby"]]);
    expect(seasonAfter({ ...mine, title: "Summer" })).toEqual({ ...mine, title: "Summer" });
    const beside: Arrival = { kind: "events", id: id(1), localId: id(3), outcome: "different" };
    expect(seasonAfter(season, [beside])).toEqual(season);
  });

  test("with a bad key refuses the copy, and a bad description costs only itself", () => {
    expect(() => copyOf({ events: [{ ...drive, token: "short" }] })).toThrow("“events.0.token”");
    expect(copyOf({ events: [{ ...drive, title: 5, day: "soon" }] }).events).toEqual([
      { ...drive, title: undefined },
    ]);
  });
});
