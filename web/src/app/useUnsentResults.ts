import { useEffect } from "preact/hooks";
import { ENTRIES_BROUGHT_IN, UNSENT_TO_EVENTS } from "../storage/eventTickets";
import { storedKeys } from "../storage/local";

/** Sends what an earlier visit, or a saved copy, has left unsent to an event, whichever page is open now. */
export function useUnsentResults(): void {
  useEffect(() => {
    send();
    addEventListener(ENTRIES_BROUGHT_IN, send);
    return () => removeEventListener(ENTRIES_BROUGHT_IN, send);
  }, []);
}

function send(): void {
  if (!storedKeys(UNSENT_TO_EVENTS).length) return;
  import("../events/live/outbox").then(
    ({ sendUnsent }) => sendUnsent(),
    () => {}, // it stays stored, and the event's own page tries again
  );
}
