import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RequestError } from "../transport/errors";
import { askInTurn } from "./askInTurn";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function begin(count: number, failure: (item: number) => RequestError | undefined) {
  const seen = { asked: [] as number[], answered: [] as number[], outage: "" };
  const stop = askInTurn([...Array(count).keys()], {
    ask(item) {
      seen.asked.push(item);
      const error = failure(item);
      return error ? Promise.reject(error) : Promise.resolve(item);
    },
    onAnswers: (answers) => (seen.answered.push(...answers), []),
    onOutage: (reason) => (seen.outage = reason),
  });
  return { seen, stop };
}

test("a long list is paced, and each item is asked about once", async () => {
  const { seen } = begin(500, () => undefined);
  await vi.advanceTimersByTimeAsync(1000);
  expect(seen.asked.length).toBeLessThan(100);
  await vi.runAllTimersAsync();
  expect(seen.answered).toEqual([...Array(500).keys()]);
  expect(seen.asked).toHaveLength(500);
});

test("a server that asks for a wait gets it, and then one request alone", async () => {
  let isBusy = true;
  const { seen } = begin(100, () => (isBusy ? new RequestError("unavailable", "", "", 20_000) : undefined));
  await vi.advanceTimersByTimeAsync(19_999);
  expect(seen.asked).toHaveLength(4);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(seen.asked).toHaveLength(5);
  expect(seen.outage).not.toBe("");
  isBusy = false;
  await vi.runAllTimersAsync();
  expect([new Set(seen.answered).size, seen.outage]).toEqual([100, ""]);
});

test("an item that always fails holds up no other, and leaving the page ends the asking", async () => {
  const { seen, stop } = begin(20, (item) => (item ? undefined : new RequestError("no-answer", "")));
  await vi.advanceTimersByTimeAsync(10_000);
  expect(seen.answered).toHaveLength(19);
  stop();
  const asked = seen.asked.length;
  await vi.runAllTimersAsync();
  expect(seen.asked).toHaveLength(asked);
});
