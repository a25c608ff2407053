import { useEffect, useReducer } from "preact/hooks";
import type { ClockState } from "../../transport/schema";

/** Counts a clock down from when it was heard, so that it does not matter what time this device thinks it is. */
export function useSecondsLeft(clock: ClockState, heardAt: number): number {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    if (!clock.is_running) return;
    const timer = setInterval(() => redraw(), 250);
    return () => clearInterval(timer);
  }, [clock.is_running]);
  const passed = clock.is_running ? (Date.now() - heardAt) / 1000 : 0;
  return Math.max(0, Math.ceil(clock.seconds_left - passed));
}

export const clockText = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
