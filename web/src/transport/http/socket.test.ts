import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { followTable } from "./socket";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function follow() {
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
  const listener = { onState: vi.fn(), onOutage: vi.fn(), onRefused: vi.fn() };
  const stop = followTable("t", { token: "key", count: false }, listener);
  return { sockets, listener, stop };
}

test("a damaged table is reported once, and not asked for again", () => {
  const { sockets, listener } = follow();
  sockets[0]!.onclose!({ code: 4500, reason: "This table is damaged." });
  vi.advanceTimersByTime(600_000);
  expect(listener.onRefused.mock.calls).toEqual([["damaged"]]);
  expect(sockets).toHaveLength(1);
});

test("a socket turned away for crowding shows why, and comes back after a longer wait", () => {
  const { sockets, listener, stop } = follow();
  sockets[0]!.onclose!({ code: 4429, reason: "Too many are watching." });
  expect(listener.onOutage).toHaveBeenLastCalledWith("Too many are watching.");
  vi.advanceTimersByTime(4999);
  expect(sockets).toHaveLength(1);
  vi.advanceTimersByTime(6002);
  sockets[1]!.onmessage!({ data: '{"version": 3}' });
  expect(listener.onOutage).toHaveBeenLastCalledWith("");
  expect(listener.onState).toHaveBeenCalledWith({ version: 3 });
  expect(listener.onRefused).not.toHaveBeenCalled();
  stop();
});
