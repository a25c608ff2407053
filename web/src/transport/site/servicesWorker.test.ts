import { afterEach, expect, test, vi } from "vitest";
import { startServices } from "./servicesWorker";
import { status } from "./status";

vi.mock("comlink", () => ({
  proxy: (callbacks: object) => callbacks,
  wrap: () => ({
    hold: () => Promise.resolve(false),
    start: () => Promise.resolve(),
    ping: () => new Promise(() => {}),
  }),
}));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a worker may be too busy to answer for a minute, and is then replaced", async () => {
  const terminate = vi.fn();
  vi.useFakeTimers();
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal(
    "Worker",
    class {
      terminate = terminate;
    },
  );
  startServices();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(terminate).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(2000);
  expect(terminate).toHaveBeenCalled();
  expect(status()).toMatchObject({ phase: "ready", hasRestarted: true });
});
