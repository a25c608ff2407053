import { expect, test } from "vitest";
import { retryDelay } from "./retry";

test("retries are spread out, slow down, and stop slowing", () => {
  const delays = (failures: number) => Array.from({ length: 500 }, () => retryDelay(failures));
  expect(Math.max(...delays(0)) - Math.min(...delays(0))).toBeGreaterThan(400);
  expect(Math.min(...delays(3))).toBeGreaterThan(Math.max(...delays(0)));
  expect(Math.max(...delays(5000))).toBeLessThan(5000);
});
