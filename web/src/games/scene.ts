import type { Players } from "../players/players";
import type { AnyDetails, Card, View } from "../transport/aliases";
import type { GameInfo, SeatState, State } from "../transport/schema";

/** A scene holds all that the parts of the table draw from. */
export interface Scene<Details = AnyDetails> {
  game: GameInfo;
  state: State;
  view: View<Details>;
  players: Players<SeatState>;
  /** Who has won the full trick on the table. */
  winner?: number;
  /** The viewer's moves: none while the table is catching up, or a move is on its way. */
  moves: string[];
  play: (move: string) => void;
  /** The cards picked so far, where several are to be. */
  picked: Card[];
  /** The cards that a hint has named. */
  hinted: Card[];
  /** The move that a hint has named, for the button that makes it. */
  hintedMove?: string;
}

export const handIsOver = (view: View) => view.deal !== null;
