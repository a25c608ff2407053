import { expect, test } from "vitest";
import { tableRanges, widthFor } from "./wording";

test("tables count from 1, and three in a row become a range", () => {
  expect(tableRanges([0, 1, 3, 4, 5, 9])).toEqual(["1", "2", "4–6", "10"]);
  expect(tableRanges([])).toEqual([]);
});

test("one long name wraps and does not widen every column, but one long word does", () => {
  const short = Array<string>(9).fill("Ann Lee");
  expect(widthFor([...short, "Ann de la Mare of the Hall"])).toBe(widthFor(short));
  expect(widthFor([...short, "Featherstonehaugh"])).toBeGreaterThan(widthFor(short));
});
