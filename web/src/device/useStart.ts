import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { goTo } from "../routing/router";
import { device } from "../transport";
import { errorMessage } from "../transport/errors";
import { keepTap } from "../ui/keptTap";
import { useAction } from "../ui/useAction";

/** A start makes a table, pad or review, and goes there. */
export interface Start<Choice> {
  start: (choice: Choice) => void;
  /** The choice whose tap is being kept for Python, or acted on, on the static site. */
  kept?: Choice;
  problem: string;
  /** A server is being asked. A kept tap leaves its button enabled, since the button shows the progress. */
  isBusy: boolean;
}

/** Makes something, and returns its path. It is called as late as can be, so it has the latest choices. */
type Begin<Choice> = (choice: Choice) => Promise<string>;

function useStartOnServer<Choice>(begin: Begin<Choice>): Start<Choice> {
  const [run, problem, isBusy] = useAction();
  return { start: (choice) => run(async () => goTo(await begin(choice))), problem, isBusy };
}

function useStartOnDevice<Choice>(begin: Begin<Choice>): Start<Choice> {
  const [kept, setKept] = useState<Choice>();
  const [problem, setProblem] = useState("");
  const latest = useRef(begin);
  latest.current = begin;
  const drop = useRef<() => void>();
  useLayoutEffect(() => () => drop.current?.(), []);

  function start(choice: Choice) {
    const dropThis = keepTap(device!, {
      async begin(isWanted) {
        try {
          const path = await latest.current(choice);
          if (isWanted()) goTo(path);
        } catch (error) {
          setProblem(errorMessage(error));
        }
      },
      onEnded: () => setKept(undefined),
    });
    if (!dropThis) return;
    drop.current = dropThis;
    setKept(choice);
    if (device!.status().fault === "download") device!.retry();
  }
  return { start, kept, problem, isBusy: false };
}

export const useStart = device ? useStartOnDevice : useStartOnServer;
