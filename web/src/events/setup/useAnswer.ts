import { useEffect, useRef, useState } from "preact/hooks";
import { errorMessage, failedWith } from "../../transport/errors";
import { retryAfterMs, retryDelay } from "../../transport/retry";
import { outageFrom } from "../live/useLive";

const TYPING_PAUSE_MS = 250;

export interface Answered<Question, Answer> {
  /** The last answer, with what it was an answer to. It stays while the next is awaited, so nothing jumps. */
  last?: { question: Question; answer: Answer };
  /** Whether `last` answers the question as it is now. */
  isFresh: boolean;
  refusal: string;
  outage: string;
}

/** Asks something that stores nothing, again whenever the question changes, and through any outage. */
export function useAnswer<Question, Answer>(
  question: Question,
  ask: (question: Question) => Promise<Answer>,
): Answered<Question, Answer> {
  const key = JSON.stringify(question);
  const [heard, setHeard] = useState<Partial<Answered<Question, Answer>> & { key?: string }>({});
  const isFirst = useRef(true);
  useEffect(() => {
    let isWanted = true;
    async function attempt(failures: number) {
      try {
        const answer = await ask(question);
        if (isWanted) setHeard({ key, last: { question, answer } });
      } catch (error) {
        if (!isWanted) return;
        if (!failedWith(error, "no-answer", "unavailable"))
          return setHeard(({ last }) => ({ last, refusal: errorMessage(error) }));
        setHeard((was) => ({ ...was, outage: `${outageFrom(error)} Trying again…` }));
        timer = setTimeout(() => void attempt(failures + 1), retryDelay(failures, retryAfterMs(error)));
      }
    }
    let timer = setTimeout(() => void attempt(0), isFirst.current ? 0 : TYPING_PAUSE_MS);
    isFirst.current = false;
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  const { last, refusal = "", outage = "" } = heard;
  return { last, isFresh: heard.key === key, refusal, outage };
}
