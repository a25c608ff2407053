import { expect, test } from "vitest";
import { searchable } from "./names";

test.each([
  ["O'Neill, Pat", "o’neill"],
  ["O’Neill, Pat", "oneill pat"],
  ["Mary-Ann", "mary ann"],
  ["Zoë St. John", " zoe st john"],
  ["Ann & Bob", "ann & b"],
])("%s is found by typing %s", (name, typed) => {
  expect(searchable(name)).toContain(searchable(typed));
});

test("other letters are not passed over", () => {
  expect(searchable("O'Neill")).not.toContain(searchable("o’nell"));
});
