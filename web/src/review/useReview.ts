import { useEffect, useState } from "preact/hooks";
import { errorMessage, failedWith } from "../transport/errors";
import { retryAfterMs, retryDelay } from "../transport/retry";
import type { ReviewState } from "../transport/schema";
import type { ReviewSource } from "./reviewSource";

const POLL_MS = 600;

/** Fetches one hand's review, again and again until every move has been judged. */
export function useReview(source: ReviewSource): {
  review?: ReviewState;
  problem: string;
  isMissing: boolean;
} {
  const [review, setReview] = useState<ReviewState>();
  const [problem, setProblem] = useState("");
  const [isMissing, setMissing] = useState(false);
  useEffect(() => {
    let timer: number | undefined;
    let failures = 0;
    let isCurrent = true;
    async function ask() {
      let wait: number | undefined;
      try {
        const answer = await source.get();
        setReview(answer);
        setProblem("");
        failures = 0;
        if (!answer.is_done) wait = POLL_MS;
      } catch (error) {
        setProblem(errorMessage(error));
        setMissing(failedWith(error, "not-found"));
        const isFinal =
          failedWith(error, "not-found", "damaged") || (source.code && failedWith(error, "rejected"));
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
  return { review, problem, isMissing };
}
