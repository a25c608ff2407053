import { useRef, useState } from "preact/hooks";
import { errorMessage } from "../transport/errors";

/** Runs one request at a time, so that a double click has one effect, and keeps the reason for a failure. */
export function useAction(): [run: (action: () => Promise<unknown>) => void, problem: string] {
  const busy = useRef(false);
  const [problem, setProblem] = useState("");
  function run(action: () => Promise<unknown>) {
    if (busy.current) return;
    busy.current = true;
    setProblem("");
    action()
      .catch((error: unknown) => setProblem(errorMessage(error)))
      .finally(() => (busy.current = false));
  }
  return [run, problem];
}
