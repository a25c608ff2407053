const FIRST_MS = 500;
const LONGEST_MS = 3000;

/**
 * How long to wait after some failures in a row, and never less than the server asked.
 * It is partly chance, so that a server which comes back is not met by everyone at once.
 */
export function retryDelay(failures: number, askedMs = 0): number {
  const least = Math.max(askedMs, Math.min(LONGEST_MS, FIRST_MS * 2 ** failures) / 2);
  return least + Math.random() * Math.min(2 * least, 2 * LONGEST_MS);
}

/** A server's reason without its closing advice, for a page that tries again by itself. */
export const withoutAdvice = (reason: string) => reason.replace(/ (Try|Connect) again[^.]*\.$/, "");
