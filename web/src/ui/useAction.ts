import { useRef, useState } from "preact/hooks";
import { errorMessage } from "../transport/errors";

type Run = (action: () => Promise<unknown>) => void;

/** Runs one request at a time, so that a second tap has no effect, and keeps the reason for a failure. */
export function useAction(): [run: Run, problem: string, isBusy: boolean] {
  const isRunning = useRef(false);
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  function run(action: () => Promise<unknown>) {
    if (isRunning.current) return;
    setBusy((isRunning.current = true));
    action()
      .then(
        // An earlier problem stays until now, or the button would move while it is being pressed.
        () => setProblem(""),
        (error: unknown) => setProblem(errorMessage(error)),
      )
      .finally(() => setBusy((isRunning.current = false)));
  }
  return [run, problem, isBusy];
}
