import { expect, test } from "vitest";
import { place } from "./arrivals";

/** A browser's histories by id. Each letter is a row, and the first is the set-up. */
type Browser = Record<string, string>;

function bringIn(browser: Browser, copy: Browser, mayLengthen = true): string[] {
  const rows = new Map(Object.entries(browser).map(([id, letters]) => [id, [...letters]]));
  const held = { ids: new Set(rows.keys()), rows };
  return Object.entries(copy).map(([id, letters]) => {
    const { outcome, localId, firstNew } = place(
      { kind: "tables", id, rows: [...letters] },
      held,
      mayLengthen,
    );
    browser[localId] = (browser[localId] ?? "") + letters.slice(firstNew);
    return outcome;
  });
}

test.each([
  ["Sab", "held", ["Sab"]],
  ["Sa", "held", ["Sab"]],
  ["Sabc", "longer", ["Sabc"]],
  ["Sax", "different", ["Sab", "Sax"]],
  ["Tab", "different", ["Sab", "Tab"]],
])("%s is %s beside Sab, and is held from then on", (offered, outcome, kept) => {
  const browser = { game: "Sab" };
  expect(bringIn(browser, { game: offered })).toEqual([outcome]);
  expect(bringIn(browser, { game: offered })).toEqual(["held"]);
  expect(Object.values(browser)).toEqual(kept);
});

test("two devices that swap copies again and again end with each version once", () => {
  const [phone, tablet]: [Browser, Browser] = [{ game: "Sax" }, { game: "Say" }];
  bringIn(phone, tablet);
  tablet.game += "z";
  expect(bringIn(tablet, phone)).toEqual(["different", "held"]);
  expect(bringIn(phone, tablet)).toEqual(["longer", "held"]);
  for (const device of [phone, tablet]) expect(Object.values(device).sort()).toEqual(["Sax", "Sayz"]);
});

test("two versions in one copy do not both lengthen a game, and a rematch is not taken for its game", () => {
  const browser = { game: "Sa" };
  expect(bringIn(browser, { game: "Sax", twin: "Say", rematch: "Sb" })).toEqual(["longer", "new", "new"]);
  expect(browser).toEqual({ game: "Sax", twin: "Say", rematch: "Sb" });
});

test("a history that may not lengthen a game is kept beside it", () => {
  const browser = { game: "Sa" };
  expect(bringIn(browser, { game: "Sab" }, false)).toEqual(["different"]);
  expect(Object.values(browser)).toEqual(["Sa", "Sab"]);
});
