import type { Rules } from "../api/types";

/** One hand's result. `tricks` and `honours` are by side. */
export interface Entry {
  tricks: number[];
  widow?: number | null;
  declarer?: number | null;
  bid?: string | null;
  honours?: number[] | null;
}

/** What is known of a hand before it is played, and what must be asked after it. */
export interface Terms {
  dealer: number;
  trump: string | null;
  fields: string[];
}

/** A hand that comes after the end of the game has no points. */
export interface PadHand extends Terms {
  entry: Entry;
  points?: number[];
  arithmetic?: string[];
  totals?: number[];
}

export interface Pad {
  id: string;
  game: string;
  rules: Rules;
  names: string[];
  sides: string[];
  version: number;
  may_undo: boolean;
  total_tricks: number;
  levels: number[];
  hands: PadHand[];
  next: Terms | null;
  /** A whole cycle of the hands after that. */
  later: Terms[];
  scores: number[];
  is_over: boolean;
  winners: number[];
}

export interface PadChange {
  id: string;
  action: "add" | "correct" | "remove" | "undo";
  hand?: number;
  entry?: Entry;
  version?: number;
}
