import { useEffect, useState } from "preact/hooks";
import { failedWith } from "../transport/errors";
import { retryDelay } from "../transport/retry";

interface Listener<Answer> {
  onAnswer: (answer: Answer) => void;
  onRefused: (error: unknown) => void;
}

/** Asks until there is an answer or a refusal, and afresh for each new `key`. Returns why it is waiting, or "". */
export function useRetried<Answer>(
  key: unknown,
  ask: () => Promise<Answer>,
  listener: Listener<Answer>,
): string {
  const [outage, setOutage] = useState("");
  useEffect(() => {
    let isWanted = true;
    function attempt(failures: number) {
      if (!isWanted) return;
      ask().then(
        (answer) => {
          if (!isWanted) return;
          setOutage("");
          listener.onAnswer(answer);
        },
        (error: unknown) => {
          if (!isWanted) return;
          const mayPass = failedWith(error, "no-answer", "unavailable");
          setOutage(mayPass ? `${error.reason} Trying again…` : "");
          if (mayPass) setTimeout(() => attempt(failures + 1), retryDelay(failures, error.retryAfterMs));
          else listener.onRefused(error);
        },
      );
    }
    attempt(0);
    return () => void (isWanted = false);
  }, [key]);
  return outage;
}
