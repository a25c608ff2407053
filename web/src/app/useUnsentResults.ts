import { useEffect } from "preact/hooks";
import { UNSENT_TO_EVENTS } from "../storage/eventTickets";
import { storedKeys } from "../storage/local";

/** Sends what an earlier visit entered for an event and could not send, whichever page is open now. */
export function useUnsentResults(): void {
  useEffect(() => {
    if (!storedKeys(UNSENT_TO_EVENTS).length) return;
    import("../events/live/outbox").then(
      ({ sendUnsent }) => sendUnsent(),
      () => {}, // it stays stored, and the event's own page tries again
    );
  }, []);
}
