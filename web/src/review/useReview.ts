import { useEffect, useState } from "preact/hooks";
import { transport } from "../transport";
import { errorMessage, failedWith } from "../transport/errors";
import { retryAfterMs, retryDelay } from "../transport/retry";
import type { ReviewState } from "../transport/schema";

const POLL_MS = 600;

/** Fetches one hand's review, again and again until every move has been judged. */
export function useReview(id: string, hand: number): { review?: ReviewState; problem: string } {
  const [review, setReview] = useState<ReviewState>();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    let timer: number | undefined;
    let failures = 0;
    let isCurrent = true;
    async function ask() {
      let wait: number | undefined;
      try {
        const answer = await transport.getReview(id, hand);
        setReview(answer);
        setProblem("");
        failures = 0;
        if (!answer.is_done) wait = POLL_MS;
      } catch (error) {
        setProblem(errorMessage(error));
        const isFinal = failedWith(error, "not-found") || failedWith(error, "damaged");
        if (!isFinal) wait = retryDelay(failures++, retryAfterMs(error));
      }
      if (wait && isCurrent) timer = window.setTimeout(() => void ask(), wait);
    }
    void ask();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, []);
  return { review, problem };
}
