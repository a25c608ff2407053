import { IS_STATIC_SITE } from "../platform/build";
import { failedWith } from "../transport/errors";
import { retryAfterMs, retryDelay } from "../transport/retry";

const AT_ONCE = 4;
const PAUSE_MS = 50;

export interface Asker<Item, Answer> {
  ask(item: Item): Promise<Answer>;
  /** Receives each round's answers, and returns any further items to ask about next. */
  onAnswers(answers: Answer[]): Item[];
  /** Receives two words on why a round failed, or "" after one that did not. */
  onOutage(reason: string): void;
}

/**
 * Asks about each item, a few at a time, until all are answered or the function that it returns is called.
 * After a failure it waits, and asks about one item alone. That is another item, so no bad one holds up the rest.
 */
export function askInTurn<Item, Answer>(items: Item[], asker: Asker<Item, Answer>): () => void {
  const queue = [...items];
  let isStopped = false;

  async function round(failures: number): Promise<void> {
    if (isStopped || !queue.length) return;
    const asked = queue.splice(0, failures ? 1 : AT_ONCE);
    const results = await Promise.allSettled(asked.map((item) => asker.ask(item)));
    if (isStopped) return;
    queue.push(...asked.filter((_, i) => results[i]!.status === "rejected"));
    queue.unshift(...asker.onAnswers(results.flatMap((each) => ("value" in each ? [each.value] : []))));
    const errors = results.flatMap((each): unknown[] => ("reason" in each ? [each.reason] : []));
    asker.onOutage(errors.length ? outageReason(errors[0]) : "");
    const wait = errors.length ? retryDelay(failures, Math.max(...errors.map(retryAfterMs))) : PAUSE_MS;
    setTimeout(() => void round(errors.length && failures + 1), wait);
  }

  void round(0);
  return () => void (isStopped = true);
}

function outageReason(error: unknown): string {
  if (IS_STATIC_SITE) return "Storage trouble.";
  return failedWith(error, "no-answer") ? "No connection." : "Server trouble.";
}
