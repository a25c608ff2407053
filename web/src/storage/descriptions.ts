import type { PadState, State } from "../transport/schema";
import { isUpToDate, recordVisit, ticketsOf, type Ticket, type TicketKind } from "./tickets";

const VISIT_PRECISION_MS = 60_000;

export const padDescription = (pad: PadState): Ticket => ({
  finished: pad.is_over,
  isLost: undefined,
  about: {
    game: pad.game,
    seats: pad.names.map((name) => ({ kind: "human", name })),
    scores: pad.scores,
    hands: pad.hands.length,
    sides: pad.sides,
  },
});

/** Keeps the ticket of a pad that is open up to date. */
export const rememberPad = (pad: PadState) => remember("pads", pad.id, padDescription(pad));

/** Keeps the ticket of a table that is open up to date. */
export function rememberTable(state: State): void {
  if (state.seat === null) return;
  remember("tables", state.id, {
    seat: state.seat,
    finished: state.is_over,
    isLost: undefined,
    about: {
      game: state.game,
      seats: state.seats.map(({ kind, name }) => ({ kind, name })),
      scores: state.scores,
      hands: state.results.length,
      isInLobby: state.view.phase === "new",
      isPractice: state.is_practice,
      isLesson: state.is_lesson,
      rematch: state.rematch ?? undefined,
    },
  });
}

/** Most moves change nothing here, and write nothing. A ticket that another tab has forgotten stays forgotten. */
function remember(kind: TicketKind, id: string, changes: Ticket): void {
  const ticket = ticketsOf(kind)[id];
  if (!ticket?.token) return;
  const isSameVisit = Date.now() - (ticket.visited ?? 0) < VISIT_PRECISION_MS;
  if (!isSameVisit || !isUpToDate(ticket, changes)) recordVisit(kind, id, changes);
}
