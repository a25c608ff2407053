import { expect, test } from "vitest";
import type { GameInfo } from "../transport/schema";
import { Players } from "./players";

const seats = ["You", "Ann", "You Li", null].map((name) => ({ kind: "human", name }));
const seenFrom = (me: number | null) => new Players({ seats: 4, sides: 2 } as GameInfo, seats, me);

test("only the viewer is called by a pronoun, whatever the others are named", () => {
  expect(seenFrom(1).sideName(1, "you")).toBe("you & Finch");
  expect(seenFrom(1).name(1, "yourself")).toBe("yourself");
  expect(seenFrom(null).sideName(0, "you")).toBe("You & You Li");
  expect(seenFrom(null).name(0, "yourself")).toBe("You");
});
