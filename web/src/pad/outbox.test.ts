import { beforeEach, expect, test, vi } from "vitest";
import { loadStored, removeStored, saveStored, storedKeys } from "../storage/local";
import type { NewChange, PadState } from "../transport/schema";
import { expectedPad, termsOf } from "./expected";
import {
  draftsFor,
  enqueue,
  markRefused,
  padsWithWaiting,
  removeWaiting,
  saveWaiting,
  waitingFor,
} from "./outbox";

const hand = (ours: number) => ({ action: "add" as const, entry: { tricks: [ours, 13 - ours] } });
const tricks = () => waitingFor("p").map(({ change }) => change.entry?.tricks[0]);

beforeEach(() => storedKeys("").forEach(removeStored));

test("changes keep their order even if the clock goes back", () => {
  for (const ours of [9, 8, 7]) {
    vi.spyOn(Date, "now").mockReturnValue(ours);
    enqueue("p", hand(ours));
  }
  vi.restoreAllMocks();
  expect(tricks()).toEqual([9, 8, 7]);
});

test("a late refusal neither brings a change back nor marks one that has been put right", () => {
  enqueue("p", hand(14));
  const { change, order } = waitingFor("p")[0]!;
  saveWaiting("p", { change: { ...change, ...hand(4) }, order });
  markRefused("p", change, "No.");
  expect(waitingFor("p")[0]!.refusal).toBeUndefined();
  removeWaiting("p", change);
  markRefused("p", change, "No.");
  expect(padsWithWaiting()).toEqual([]);
});

test("what an earlier release kept is moved once, with its refused hand first", () => {
  const waiting = [8, 9].map((ours) => ({ ...hand(ours), id: `id${ours}` }));
  saveStored("pad.p", { draft: { answers: { tricks0: 5 } }, waiting, refusal: "No." });
  expect(padsWithWaiting()).toEqual(["p"]);
  expect(waitingFor("p")).toMatchObject([
    { refusal: "No.", answers: { tricks0: 5 } },
    ...waiting.map((change) => ({ change })),
  ]);
  expect(loadStored("pad.p", {})).toEqual(draftsFor("p"));
});

test("waiting changes are laid over the stored pad, across the start of a game", () => {
  const terms = (dealer: number) => ({ dealer, trump: null, fields: [] as string[] });
  const over = {
    version: 1,
    is_over: true,
    hands: [{ ...terms(0), ...hand(13) }],
    scores: [7, 0],
    earlier_games: [],
    next_game: [1, 0, 1].map(terms),
  } as unknown as PadState;
  const changes: Omit<NewChange, "id">[] = [
    { action: "next-game", game_number: 0 },
    ...[7, 8, 9, 10].map(hand),
    { action: "remove", hand: 0, game_number: 1 },
    { ...hand(2), action: "correct", hand: 1, game_number: 1 },
  ];
  changes.forEach((change) => enqueue("p", change));
  const { pad, lines, version, gameNumber } = expectedPad(over, waitingFor("p"));
  expect(lines.map(({ waiting }) => waiting!.change.entry!.tricks[0])).toEqual([8, 2, 10]);
  expect([version, gameNumber, pad.scores, termsOf(pad, 3)!.dealer]).toEqual([8, 1, [0, 0], 0]);
});
