import { useEffect, useState } from "preact/hooks";
import { today } from "../storage/dailyResults";

const LOOK_EVERY_MS = 10_000;

/** Gives the player's date, and draws the page again when it changes or another tab stores a result. */
export function useToday(): string {
  const [, redraw] = useState({});
  useEffect(() => {
    const look = () => redraw({});
    // A timer for midnight would be late after a phone has slept, or its clock has been set.
    const timer = setInterval(look, LOOK_EVERY_MS);
    const events = ["storage", "visibilitychange"];
    for (const kind of events) addEventListener(kind, look);
    return () => {
      clearInterval(timer);
      for (const kind of events) removeEventListener(kind, look);
    };
  }, []);
  return today();
}
