import { beforeEach, expect, test, vi } from "vitest";
import {
  addDailyResults,
  attemptSecret,
  dailyResult,
  dailyResults,
  newDailyResults,
  saveDailyResult,
  streak,
  today,
} from "./dailyResults";

const [FIRST, SECOND] = ["a".repeat(22), "b".repeat(22)];

beforeEach(() => {
  const methods = {
    getItem: (key: string) => held[key] ?? null,
    setItem: (key: string, text: string) => (held[key] = text),
  };
  const held = Object.create(methods) as Record<string, string>;
  vi.stubGlobal("localStorage", held);
});

test("today is the date on the player's own calendar", () => {
  expect(today(new Date(2027, 2, 31, 0, 0, 1))).toBe("2027-03-31");
  expect(today(new Date(2027, 2, 31, 23, 59, 59))).toBe("2027-03-31");
});

test("a streak counts days with a finished deal, and lasts until a whole day is missed", () => {
  for (const day of ["2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01", "2031-01-01"])
    saveDailyResult(day, "bid", { table: FIRST, points: 0 });
  saveDailyResult("2028-03-01", "whist", { table: FIRST, points: -2 });
  saveDailyResult("2028-03-02", "bid", { table: FIRST });
  expect(["2028-03-01", "2028-03-02", "2028-03-03"].map(streak)).toEqual([3, 3, 0]);
});

test("the first attempt to be finished stands, and gains only its own standing", () => {
  const save = (result: object) => addDailyResults({ "2027-01-01.bid": result });
  save({ table: SECOND });
  save({ table: FIRST, points: -3 });
  save({ table: FIRST });
  save({ table: SECOND, points: 7, standing: "ahead" });
  expect(dailyResult("2027-01-01", "bid")).toEqual({ table: FIRST, points: -3 });
  save({ table: FIRST, points: -3, standing: "behind" });
  save({ table: FIRST, points: -3 });
  expect(dailyResults()).toEqual({ "2027-01-01.bid": { table: FIRST, points: -3, standing: "behind" } });
  expect(newDailyResults(dailyResults())).toBe(0);
});

test("damage costs only the value that is damaged", () => {
  saveDailyResult("2027-01-09", "bid", { table: FIRST, points: 1 });
  ["{", "null", "7", '"text"', "[]", '{"table":{}}', `{"table":"${FIRST}","points":"3"}`].forEach((text, n) =>
    localStorage.setItem(`oddtrick.daily.2027-01-0${n + 1}.bid`, text),
  );
  localStorage.setItem("oddtrick.attempts", '{"secret":7}');
  expect(dailyResults()).toEqual({
    "2027-01-07.bid": { table: FIRST },
    "2027-01-09.bid": { table: FIRST, points: 1 },
  });
  expect(attemptSecret()).toHaveLength(32);
  expect(attemptSecret()).toBe(attemptSecret());
  for (const junk of [null, 7, "text", [1], { "2027-01-01.bid": 7 }, { tables: { table: FIRST } }])
    expect(newDailyResults(junk)).toBe(0);
});
