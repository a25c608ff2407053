export type FailureKind =
  | "no-answer"
  /** The product is busy or at fault, so the same request may succeed later. */
  | "unavailable"
  /** The request breaks a rule, or is out of date. */
  | "rejected"
  | "not-found"
  | "wrong-token"
  /** What is stored of the table, pad or review cannot be read back, so asking again will not help. */
  | "damaged"
  | "other";

/** A transport throws this when a request fails. The message is written for the player. */
export class RequestError extends Error {
  constructor(
    readonly kind: FailureKind,
    message: string,
    /** The message without its advice to try again, for a page that tries again by itself. */
    readonly reason = message,
    readonly retryAfterMs = 0,
  ) {
    super(message);
  }
}

export const failedWith = (error: unknown, ...kinds: FailureKind[]): error is RequestError =>
  error instanceof RequestError && kinds.includes(error.kind);

export const errorMessage = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export const errorReason = (error: unknown): string =>
  error instanceof RequestError ? error.reason : errorMessage(error);
