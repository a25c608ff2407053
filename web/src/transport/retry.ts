import { RequestError } from "./errors";

const FIRST_MS = 500;
const LONGEST_MS = 3000;

/**
 * Returns how long to wait after some failures in a row, which is never less than `leastMs`.
 * It is partly chance, so that a server which comes back is not met by everyone at once.
 */
export function retryDelay(failures: number, leastMs = 0): number {
  const least = Math.max(leastMs, Math.min(LONGEST_MS, FIRST_MS * 2 ** failures) / 2);
  return least + Math.random() * Math.min(2 * least, 2 * LONGEST_MS);
}

/** Returns the wait that a failed request was told to keep, if any. */
export const retryAfterMs = (error: unknown): number =>
  error instanceof RequestError ? error.retryAfterMs : 0;
