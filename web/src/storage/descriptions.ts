import type { PadState, State, Summary } from "../transport/schema";
import { saveDailyResult } from "./dailyResults";
import { isUpToDate, recordVisit, ticketFor, ticketsOf, type Ticket, type TicketKind } from "./tickets";

const VISIT_PRECISION_MS = 60_000;
/** The chart of tricks given away has this many hands, so no ticket needs more. */
export const CHARTED_HANDS = 40;

/** Returns what a pad's ticket should say. */
export const describePad = (pad: PadState): Ticket => ({
  finished: pad.is_over,
  isLost: undefined,
  about: { game: pad.game, people: pad.names, scores: pad.scores, hands: pad.hands.length, sides: pad.sides },
});

/** Returns what a table's ticket should say, with the seat's record. */
export const describeSummary = (summary: Summary): Ticket => ({
  ...describeTable(summary, summary.seat, summary.hands, summary.is_in_lobby),
  record: {
    hasPlayed: summary.has_played,
    against: summary.against,
    isOver: summary.is_over,
    isWon: summary.is_won,
    contracts: summary.contracts,
    contractsMade: summary.contracts_made,
    givenAway: summary.given_away.slice(-CHARTED_HANDS),
  },
});

function describeTable(table: State | Summary, seat: number, hands: number, isInLobby: boolean): Ticket {
  const { game, seats, scores } = table;
  return {
    seat,
    finished: table.is_over,
    isLost: undefined,
    about: {
      game,
      people: seats.flatMap(({ name, label }, other) => (name && other !== seat ? [label ?? name] : [])),
      scores: scores.map((_, side) => scores[(seat + side) % scores.length]!),
      hands,
      isInLobby,
      isPractice: table.is_practice,
      isLesson: table.is_lesson,
      rematch: table.rematch ?? undefined,
    },
  };
}

/** Keeps the ticket of a pad that is open up to date. */
export const rememberPad = (pad: PadState) => remember("pads", pad.id, describePad(pad));

/** Keeps the ticket of a table that is open up to date. */
export function rememberTable(state: State): void {
  if (state.seat === null) return;
  const isInLobby = state.view.phase === "new";
  const changes = describeTable(state, state.seat, state.results.length, isInLobby);
  if (state.challenge) {
    const { day, sender, is_replay: isReplay, points } = state.challenge;
    changes.challenge = { ...ticketFor(state.id).challenge, day, sender, isReplay };
    if (day && !isReplay) saveDailyResult(day, state.game, { table: state.id, points: points ?? undefined });
  }
  remember("tables", state.id, changes);
}

/** Most moves change nothing here, and write nothing. A ticket that another tab has forgotten stays forgotten. */
function remember(kind: TicketKind, id: string, changes: Ticket): void {
  const ticket = ticketsOf(kind)[id];
  if (!ticket?.token) return;
  const isSameVisit = Date.now() - (ticket.visited ?? 0) < VISIT_PRECISION_MS;
  if (!isSameVisit || !isUpToDate(ticket, changes)) recordVisit(kind, id, changes);
}
