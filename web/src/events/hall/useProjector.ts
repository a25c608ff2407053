import { useEffect, useReducer, useState } from "preact/hooks";
import { useDraft } from "../../storage/drafts";

const TURN_MS = 10_000;

/** Counts the turns of the pages. Each round begins at the first page. */
export function useTurns(id: string, round: number) {
  const [isPaused, setPaused] = useDraft(`hall paused ${id}`, false);
  const [turn, setTurn] = useState(0);
  useEffect(() => setTurn(0), [round]);
  // The timer begins again at each turn, so that a page which was stepped to gets its full time.
  useEffect(() => {
    if (isPaused) return;
    const timer = setInterval(() => setTurn(turn + 1), TURN_MS);
    return () => clearInterval(timer);
  }, [isPaused, turn, round]);
  return { turn, isPaused, setPaused, step: (by: number) => setTurn((was) => was + by) };
}

/** Keeps the screen lit, where the browser can. It lets go of the lock whenever the page is hidden. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // A refusal, as on a low battery, leaves the screen as it would have been.
    const hold = () =>
      void (document.hidden || (lock = navigator.wakeLock?.request().catch(() => undefined)));
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

/** Returns whether the page fills the screen, and a function that changes that. */
export function useFullScreen(): [boolean, () => void] {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const follow = () => redraw();
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  const isFull = Boolean(document.fullscreenElement);
  return [
    isFull,
    () => void (isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
  ];
}
