import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { sendMove } from "./http";
import { follow } from "./live";
import { retryDelay } from "./retrying";
import type { State } from "./types";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("retries are spread out, slow down, and stop slowing", () => {
  const delays = (failures: number) => Array.from({ length: 500 }, () => retryDelay(failures));
  expect(Math.max(...delays(0)) - Math.min(...delays(0))).toBeGreaterThan(400);
  expect(Math.min(...delays(3))).toBeGreaterThan(Math.max(...delays(0)));
  expect(Math.max(...delays(5000))).toBeLessThan(5000);
});

test.each([429, 503])(
  "a move refused with %i is sent again unchanged, no sooner than asked",
  async (status) => {
    const fetch = vi
      .fn<typeof globalThis.fetch>()
      .mockResolvedValueOnce(
        Response.json({ detail: "Not now." }, { status, headers: { "Retry-After": "20" } }),
      )
      .mockResolvedValueOnce(Response.json({ version: 8 }));
    vi.stubGlobal("fetch", fetch);
    const told: string[] = [];
    const { signal } = new AbortController();
    const sent = sendMove(
      { id: "t", version: 7 } as State,
      "AS",
      "key",
      (why) => told.push(why.message),
      signal,
    );
    await vi.advanceTimersByTimeAsync(19_999);
    expect([told, fetch.mock.calls.length]).toEqual([["Not now."], 1]);
    await vi.advanceTimersByTimeAsync(10_000);
    expect(await sent).toEqual({ version: 8 });
    expect(fetch.mock.calls[1]![1]!.body).toBe(fetch.mock.calls[0]![1]!.body);
  },
);

test("a socket turned away for crowding shows why, and comes back after a longer wait", () => {
  const sockets: Socket[] = [];
  class Socket {
    onclose?: (event: { code: number; reason: string }) => void;
    onmessage?: (event: { data: string }) => void;
    constructor() {
      sockets.push(this);
    }
    close() {}
    send() {}
  }
  const page = { addEventListener() {}, setTimeout, origin: "http://table.test" };
  for (const name of ["window", "document", "location"]) vi.stubGlobal(name, page);
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("WebSocket", Socket);
  const listener = { onState: vi.fn(), onTrouble: vi.fn(), onRefused: vi.fn() };
  const stop = follow("t", "key", listener);

  sockets[0]!.onclose!({ code: 4429, reason: "Too many are watching. Try again later." });
  expect(listener.onTrouble).toHaveBeenLastCalledWith("Too many are watching.");
  vi.advanceTimersByTime(4999);
  expect(sockets).toHaveLength(1);
  vi.advanceTimersByTime(6002);
  sockets[1]!.onmessage!({ data: '{"version": 3}' });
  expect(listener.onTrouble).toHaveBeenLastCalledWith("");
  expect(listener.onState).toHaveBeenCalledWith({ version: 3 });
  expect(listener.onRefused).not.toHaveBeenCalled();
  stop();
});
