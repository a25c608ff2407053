import { useEffect } from "preact/hooks";
import { UNSENT_TO_EVENTS } from "../storage/eventTickets";
import { storedKeys } from "../storage/local";

/** Nothing tells a page that another window has closed, so it looks this often. */
const LOOK_MS = 2000;

/** Sends what an earlier visit, a closed window or a saved copy has left unsent, whichever page is open now. */
export function useUnsentResults(): void {
  useEffect(() => {
    const timer = setInterval(look, LOOK_MS);
    look();
    return () => clearInterval(timer);
  }, []);
}

function look(): void {
  if (!storedKeys(UNSENT_TO_EVENTS).length) return;
  import("../events/live/outbox").then(
    ({ sendLeftBehind }) => sendLeftBehind(),
    () => {}, // it stays stored, and the event's own page tries again
  );
}
