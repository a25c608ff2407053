import { expect, test } from "vitest";
import type { State } from "../transport/schema";
import { Pacer } from "./Pacer";

const at = (version: number, moves: string[]) =>
  ({
    version,
    seat: 0,
    turn: 0,
    view: { hand_number: 0, phase: "play", moves, past_tricks: [] },
  }) as unknown as State;

test("an older state from another server is not shown, though a take-back is", () => {
  const shown: number[] = [];
  const pacer = new Pacer(({ state }) => shown.push(state.version));
  for (const state of [at(5, ["AS", "2S"]), at(4, ["AS"]), at(5, ["AS", "2S"]), at(6, [])]) pacer.add(state);
  expect(shown).toEqual([5, 6]);
});
