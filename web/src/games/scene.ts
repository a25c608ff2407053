import type { Players } from "../players/players";
import type { Card, GameInfo, SeatInfo, State, View } from "../transport/types";

/** A scene holds all that the parts of the table draw from. */
export interface Scene<Details = unknown> {
  game: GameInfo;
  state: State;
  view: View<Details>;
  players: Players<SeatInfo>;
  /** Who has won the full trick on the table. */
  winner?: number;
  /** The viewer's moves: none while the table is catching up, or a move is on its way. */
  moves: string[];
  play: (move: string) => void;
  /** The cards picked so far, where several are to be. */
  picked: Card[];
  /** The cards that a hint has named. */
  hinted: Card[];
}

export const handIsOver = (view: View) => view.deal !== null;
