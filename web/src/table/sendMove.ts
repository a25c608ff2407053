import { transport } from "../transport";
import { failedWith, type RequestError } from "../transport/errors";
import { randomId } from "../transport/randomId";
import { retryDelay } from "../transport/retry";
import type { State } from "../transport/schema";

/** Sends a move until it is accepted or refused. Every try has the same id, so it takes effect once. */
export async function sendMove(
  state: State,
  move: string,
  token: string | undefined,
  onDelay: (error: RequestError) => void,
  signal: AbortSignal,
): Promise<State> {
  const command = { id: randomId(), version: state.version, move };
  for (let failures = 0; ; failures++) {
    try {
      return await transport.move(state.id, command, token);
    } catch (error) {
      if (!failedWith(error, "no-answer", "unavailable") || signal.aborted) throw error;
      onDelay(error);
      await new Promise((resume) => setTimeout(resume, retryDelay(failures, error.retryAfterMs)));
    }
  }
}
