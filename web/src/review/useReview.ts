import { useEffect, useState } from "preact/hooks";
import { askedWait, getReview, reasonFor, Refusal } from "../api/http";
import { retryDelay } from "../api/retrying";
import type { Review } from "../api/types";

const POLL_MS = 600;

/** One hand's review, asked for again until every move has been judged. */
export function useReview(id: string, hand: number): { review?: Review; problem: string } {
  const [review, setReview] = useState<Review>();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    let timer: number | undefined;
    let failures = 0;
    let isCurrent = true;
    async function ask() {
      let wait: number | undefined;
      try {
        const answer = await getReview(id, hand);
        setReview(answer);
        setProblem("");
        failures = 0;
        if (!answer.is_done) wait = POLL_MS;
      } catch (error) {
        setProblem(reasonFor(error));
        if (!(error instanceof Refusal && error.status === 404))
          wait = retryDelay(failures++, askedWait(error));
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
