import { expect, test } from "vitest";
import { entryText, readTyped, typedFrom, wholeNumber, withOtherSign, type Entry } from "./entry";

const PLAYED = { table: 0, round: 2, name: "Round 3", sides: ["Ann & Bob", "Cy & Di"], entrants: [0, 1] };

test("a score is a whole number, with any minus sign", () => {
  expect(["7", " -4", "−4", "– 4", "-0"].map(wholeNumber)).toEqual([7, -4, -4, -4, 0]);
  for (const text of ["", "−", "4.5", "1e3", "seven", "--4"]) expect(wholeNumber(text)).toBeNaN();
});

test("the sign can be changed before or after the digits are typed", () => {
  expect(["", "−", "4", "-4"].map(withOtherSign)).toEqual(["−", "", "−4", "4"]);
});

test("what is missing is named, and a whole entry carries its round", () => {
  expect(readTyped({ scores: ["7", ""], bostons: ["", ""] }, PLAYED)).toContain("for Cy & Di");
  expect(readTyped({ scores: ["7", "1"], bostons: ["x", ""] }, PLAYED)).toContain("Bostons for Ann & Bob");
  const result = { scores: [7, -4], bostons: [1, 0] };
  const entry = readTyped(typedFrom(result), PLAYED) as Entry;
  expect(entry).toEqual({ ...PLAYED, ...result });
  expect(entryText(entry)).toBe("Ann & Bob 7 with 1 Boston, Cy & Di −4");
});
