import { expect, test } from "vitest";
import type { GameInfo } from "../transport/schema";
import { shortened } from "./names";
import { Players } from "./players";

const seats = ["You", "Ann", "You Li", null].map((name) => ({ kind: "human", name }));
const seenFrom = (me: number | null) => new Players({ seats: 4, sides: 2 } as GameInfo, seats, me);

test("only the viewer is called by a pronoun, whatever the others are named", () => {
  expect(seenFrom(1).sideName(1, "you")).toBe("you & Finch");
  expect(seenFrom(1).name(1, "yourself")).toBe("yourself");
  expect(seenFrom(null).sideName(0, "you")).toBe("You & You Li");
  expect(seenFrom(null).name(0, "yourself")).toBe("You");
});

test("a long name is shortened to its first words, unless they could be someone else", () => {
  const long = "Wilhelmina Featherstonehaugh";
  expect(shortened(long, [long, long, "Sam"])).toBe("Wilhelmina");
  expect(shortened(long, [long, "Wilhelmina"])).toBe("Wilhelmina F…");
  expect(shortened("Dr Featherstonehaugh", [])).toBe("Dr Featherst…");
  expect(shortened("Mary Ann Lee", [])).toBe("Mary Ann Lee");
});

test("namesakes go by their labels, in every kind of sentence", () => {
  const sams = [1, 2].map((n) => ({ kind: "human", name: "Sam", label: `Sam (${n})` }));
  const players = new Players({ seats: 2, sides: 2 } as GameInfo, sams, null);
  expect([players.sideName(0), players.does(1, "lead"), players.whose(1)]).toEqual([
    "Sam (1)",
    "Sam (2) leads",
    "Sam (2)’s",
  ]);
});
