import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { transport } from "../transport";
import { RequestError } from "../transport/errors";
import type { State } from "../transport/schema";
import { sendMove } from "./sendMove";

const STATE = { id: "t", version: 7 } as State;
const { signal } = new AbortController();

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test.each(["no-answer", "unavailable"] as const)(
  "a move that fails as %s is sent again unchanged, no sooner than asked",
  async (kind) => {
    const move = vi
      .spyOn(transport, "move")
      .mockRejectedValueOnce(new RequestError(kind, "Not now.", "Not now.", 20_000))
      .mockResolvedValueOnce({ version: 8 } as State);
    const told: string[] = [];
    const sent = sendMove(STATE, "AS", "key", (why) => told.push(why.message), signal);
    await vi.advanceTimersByTimeAsync(19_999);
    expect([told, move.mock.calls.length]).toEqual([["Not now."], 1]);
    await vi.advanceTimersByTimeAsync(10_000);
    expect(await sent).toEqual({ version: 8 });
    expect(move.mock.calls[1]).toEqual(move.mock.calls[0]);
  },
);

test("a rejected move is not sent again", async () => {
  const move = vi.spyOn(transport, "move").mockRejectedValue(new RequestError("rejected", "Too late."));
  await expect(sendMove(STATE, "AS", "key", () => {}, signal)).rejects.toThrow("Too late.");
  expect(move).toHaveBeenCalledOnce();
});
