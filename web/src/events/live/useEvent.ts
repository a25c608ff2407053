import { useEffect } from "preact/hooks";
import { amendEventTicket } from "../../storage/eventTickets";
import { transport } from "../../transport";
import { useLive } from "./useLive";

/** A burst of results is drawn a few times, and not once for each. */
const PAUSE_MS = 100;

/** Follows a whole event, and hears of each change at once. With the organiser's token it hears all. */
export function useEvent(id: string, token?: string, pauseMs = PAUSE_MS) {
  const live = useLive({
    key: `${id} ${Boolean(token)}`,
    ask: (after) => transport.getEvent(id, token, after),
    pauseMs,
    keptAs: token && "eventSeen.organiser",
  });
  const { state } = live;
  useEffect(() => {
    if (!state) return;
    const { title, day, game, movement, entrants, current, is_over: isOver } = state;
    amendEventTicket(id, {
      title,
      day,
      game,
      movement,
      entrants: entrants.length,
      stage: current?.title,
      isOver,
    });
  }, [state?.version]);
  return live;
}
