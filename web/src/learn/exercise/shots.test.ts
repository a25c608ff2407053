import { expect, test } from "vitest";
import type { Beat } from "../../transport/schema";
import { shotDuration, shotsOf } from "./shots";

/** Makes the beat after these cards, in a game for two where seat 0 always leads and wins. */
function beat(cards: string[], text: string, result = "playing"): Beat {
  const whole = cards.length - (cards.length % 2);
  const past = Array.from({ length: whole / 2 }, (_, i) => ({
    leader: 0,
    winner: 0,
    cards: cards.slice(2 * i, 2 * i + 2),
  }));
  const view = {
    phase: "play",
    hand: [],
    hand_sizes: [],
    moves: cards,
    movers: cards.map((_, i) => i % 2),
    trick: cards.slice(whole),
    past_tricks: past,
    tricks: [past.length, 0],
  };
  return { state: { seat: 0, turn: cards.length % 2, view }, text, result } as unknown as Beat;
}

const WHY = "The ace wins, and now the king is the best card that is left in the suit.";
const begun = [beat([], "Win."), beat(["AS"], "Win.")];

test("the trick that ends an exercise stays on the table, with nobody to move", () => {
  const last = shotsOf({ beats: [...begun, beat(["AS", "2S"], WHY, "solved")], line: [] }).at(-1)!;
  expect([last.state.view.trick, last.winner, last.state.turn]).toEqual([["AS", "2S"], 0, null]);
  expect(last.state.view.tricks).toEqual([1, 0]);
});

test("a trick with new words stays longer than one without", () => {
  const stay = (text: string) =>
    shotDuration(shotsOf({ beats: [...begun, beat(["AS", "2S"], text)], line: [] }), 2, 1);
  expect(stay("Win.")).toBe(1200);
  expect(stay(WHY)).toBeGreaterThan(3000);
});

test("in a line, the player's own cards are not played at once", () => {
  const cards = ["AS", "2S", "KS", "3S"];
  const [miss, ...line] = [2, 3, 4].map((count) => beat(cards.slice(0, count), WHY, "missed"));
  const shots = shotsOf({ beats: [...begun, miss!], line });
  expect(Math.min(...shots.slice(1, -1).map((_, i) => shotDuration(shots, i + 1, 1)))).toBeGreaterThan(500);
  expect(shots.at(-1)!.state.view.trick).toEqual(["KS", "3S"]);
});
