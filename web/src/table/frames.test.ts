import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { View } from "../transport/aliases";
import type { State } from "../transport/schema";
import { framesBetween, type Frame } from "./frames";
import { Pacer } from "./Pacer";

function stateAt(version: number, turn: number, view: Partial<View>): State {
  const plain = {
    phase: "play",
    hand_number: 0,
    leader: null,
    trick: [],
    past_tricks: [],
    moves: [],
    movers: [],
  };
  return {
    version,
    seat: 0,
    turn,
    view: { ...plain, hand: ["2S", "3S"], hand_sizes: [2, 2], ...view },
  } as State;
}

const start = stateAt(1, 1, {});
const led = stateAt(2, 0, { leader: 1, trick: ["AS"], moves: ["AS"], movers: [1], hand_sizes: [2, 1] });
const gathered = stateAt(3, 1, {
  hand: ["3S"],
  past_tricks: [{ leader: 1, cards: ["AS", "2S"], winner: 1 }],
});

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test.each([start, led])("a finished trick is shown whole, even after skipped versions", (before) => {
  const [held, after] = framesBetween(before, gathered);
  expect(held?.winner).toBe(1);
  expect(held?.state.view).toMatchObject({
    leader: 1,
    trick: ["AS", "2S"],
    hand: ["3S"],
    hand_sizes: [1, 1],
  });
  expect(after?.state).toBe(gathered);
});

test("a new hand follows directly", () => {
  const dealt = stateAt(9, 0, { hand_number: 1 });
  expect(framesBetween(led, dealt)).toEqual([{ state: dealt }]);
});

test("a full trick stays long enough to read at any speed, and the player's own card never waits", () => {
  const shown: Frame[] = [];
  const pacer = new Pacer((frame) => shown.push(frame));
  pacer.pace = 0.01;
  [led, gathered].forEach((state) => pacer.add(state));
  expect(shown.at(-1)?.winner).toBe(1);
  vi.advanceTimersByTime(690);
  expect(shown).toHaveLength(2);
  vi.advanceTimersByTime(20);
  expect(shown.at(-1)?.state).toBe(gathered);
});

test("a bot's move waits, and old or repeated states are ignored", () => {
  const versions: number[] = [];
  const pacer = new Pacer((frame) => versions.push(frame.state.version));
  [start, led, led, start].forEach((state) => pacer.add(state));
  expect(versions).toEqual([1]);
  vi.runAllTimers();
  expect(versions).toEqual([1, 2]);
});
