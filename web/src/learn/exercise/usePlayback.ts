import { useEffect, useMemo, useState } from "preact/hooks";
import type { Attempt } from "../../transport/schema";
import { shotDuration, shotsOf } from "./shots";

/** Shows what came of a new move, shot by shot. Any other answer, as after a reload, is shown at its end. */
export function usePlayback(attempt: Attempt, isNew: boolean, pace: number) {
  const shots = useMemo(() => shotsOf(attempt), [attempt]);
  const [reached, setReached] = useState({ attempt: undefined as Attempt | undefined, at: 0 });
  const last = shots.length - 1;
  const at = reached.attempt === attempt ? reached.at : isNew ? Math.min(1, last) : last;
  const goTo = (at: number) => setReached({ attempt, at });
  useEffect(() => {
    if (at === last) return;
    const timer = setTimeout(() => goTo(at + 1), shotDuration(shots, at, pace));
    return () => clearTimeout(timer);
  }, [attempt, at]);
  return {
    shot: shots[at]!,
    isAtRest: at === last,
    replayLine: () => goTo(shots.findIndex(({ beat }) => beat.result !== "playing")),
  };
}
