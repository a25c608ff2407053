import { readFileSync } from "node:fs";
import { encode } from "uqr";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { loadStored, saveStored } from "../../storage/local";
import { padTickets, tableTickets } from "../../storage/tickets";
import { collectExport } from "./collect";
import { codesFor, readLink } from "./link";
import { planMerge } from "./merge";
import { dropUnsentWork, unsentWork } from "./padWork";
import { bringIn, CATALOGUE, copyOf, file, id, openBrowser, PAGE, startAfresh, token } from "./testBrowser";

const fromRoot = (path: string) => readFileSync(new URL(`../../../../${path}`, import.meta.url), "utf8");
const RELEASED = (JSON.parse(fromRoot("tests/released/f87d264/browser.json")) as { storage: object }).storage;
const table = (seed: number, more = {}) => ({ id: id(seed), token: token(seed), seat: 0, ...more });

beforeEach(startAfresh);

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
