import { useEffect, useState } from "preact/hooks";
import { errorMessage, failedWith } from "../transport/errors";
import { retryAfterMs, retryDelay } from "../transport/retry";

export interface Asked<Answer> {
  answer?: Answer;
  problem: string;
  /** The problem is one that asking again would not mend. */
  isRefused?: boolean;
}

/** Asks through any outage, and again for as long as the answer is not `is_done`. A new `key` begins afresh. */
export function useAnswer<Answer extends object>(
  ask: () => Promise<Answer> | undefined,
  key: unknown,
): Asked<Answer> {
  const [asked, setAsked] = useState<Asked<Answer> & { key?: unknown }>({ problem: "" });
  useEffect(() => {
    let timer: number | undefined;
    let isCurrent = true;
    const again = (failures: number, ms: number) => (timer = window.setTimeout(attempt, ms, failures));
    function attempt(failures: number) {
      ask()?.then(
        (answer) => {
          if (!isCurrent) return;
          setAsked({ key, answer, problem: "" });
          if ("is_done" in answer && !answer.is_done) again(0, 0);
        },
        (error: unknown) => {
          if (!isCurrent) return;
          const isRefused = !failedWith(error, "no-answer", "unavailable");
          setAsked({ key, problem: errorMessage(error), isRefused });
          if (!isRefused) again(failures + 1, retryDelay(failures, retryAfterMs(error)));
        },
      );
    }
    attempt(0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [key]);
  return asked.key === key ? asked : { problem: "" };
}
