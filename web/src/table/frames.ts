import { isCard } from "../cards/names";
import type { Card, View } from "../transport/aliases";
import type { State } from "../transport/schema";

/**
 * A frame is one picture of the table.
 * Each move brings a state, and a finished trick needs one frame more.
 */
export interface Frame {
  state: State;
  /** Who has won the full trick that still lies on the table. */
  winner?: number;
}

const MOVE_MS = 700;
const WATCHED_RESULT_MS = 6000;
const TRICK_MS = 1200;
const SHORTEST_TRICK_MS = 700;
const NEW_PHASE_MS = 1300;
const REPEATED_MOVE_MS = 220;

/** Returns the state with one more card on the table, and nobody to move. */
export function withCardPlayed(state: State, seat: number, card: Card): State {
  const { view } = state;
  return {
    ...state,
    turn: null,
    legal_moves: [],
    claim: null,
    view: {
      ...view,
      leader: view.leader ?? seat,
      trick: [...view.trick, card],
      hand: view.hand.filter((held) => held !== card),
      hand_sizes: view.hand_sizes.map((size, i) => (i === seat ? size - 1 : size)),
      moves: [...view.moves, card],
      movers: [...view.movers, seat],
    },
  };
}

export const isSameHand = (a: View, b: View) => a.hand_number === b.hand_number && a.phase !== "new";
export const isTakenBack = (a: View, b: View) => isSameHand(a, b) && b.moves.length < a.moves.length;

/** Returns the frames that lead from one state to the next, which may be many moves later. */
export function framesBetween(before: State | undefined, next: State): Frame[] {
  if (!before || !isSameHand(before.view, next.view)) return [{ state: next }];
  const trick = next.view.past_tricks[before.view.past_tricks.length];
  if (!trick) return [{ state: next }];
  let state = before;
  for (let i = before.view.trick.length; i < trick.cards.length; i++) {
    state = withCardPlayed(state, (trick.leader + i) % trick.cards.length, trick.cards[i]!);
  }
  return [{ state, winner: trick.winner }, { state: next }];
}

/** Returns how long `shown` stays before `next` replaces it. `earlier` is the frame before `shown`. */
export function frameDuration(earlier: Frame | undefined, shown: Frame, next: Frame, pace: number): number {
  if (shown.winner !== undefined) return Math.max(SHORTEST_TRICK_MS, TRICK_MS * pace);
  const { view, turn, seat } = shown.state;
  // Players leave a result when they are ready; someone watching has no say, so is given time.
  if (seat === null && view.deal && !next.state.view.deal) return WATCHED_RESULT_MS * pace;
  if (turn === null || turn === seat) return 0;
  if (earlier?.state.view.phase !== view.phase) return NEW_PHASE_MS * pace;
  const isRepeat = view.movers.at(-1) === turn && !isCard(next.state.view.moves.at(-1) ?? "");
  return (isRepeat ? REPEATED_MOVE_MS : MOVE_MS) * pace;
}
