export type Card = string;
export type Suit = "spades" | "hearts" | "diamonds" | "clubs";
export type RuleValue = string | number | boolean | null;
export type Rules = Record<string, RuleValue>;

export interface HouseRule {
  name: string;
  default: RuleValue;
  help: string;
  /** Null for a range of numbers. */
  values: RuleValue[] | null;
  min: number | null;
  max: number | null;
}

export interface GameInfo {
  name: string;
  title: string;
  summary: string;
  seats: number;
  sides: number;
  trick_word: string;
  house_rules: HouseRule[];
  presets: { name: string; help: string; rules: Rules }[];
}

export interface Catalogue {
  games: GameInfo[];
  levels: string[];
  default_level: string;
  base_url: string | null;
  terms: Record<string, string>;
}

export interface Trick {
  leader: number;
  cards: Card[];
  winner: number;
}

export interface Row {
  dealer: number;
  outcome: { tricks: number[] };
  score: { points: number[]; arithmetic: string[] };
  totals: number[];
}

export interface View<Details = unknown> {
  game: string;
  rules: Rules;
  seat: number | null;
  hand_number: number;
  dealer: number;
  phase: string;
  turn: number | null;
  hand: Card[];
  hand_sizes: number[];
  trump: Suit | null;
  low: boolean;
  leader: number | null;
  trick: Card[];
  past_tricks: Trick[];
  moves: string[];
  movers: number[];
  tricks: number[];
  tricks_needed: number[] | null;
  scores: number[];
  winners: number[];
  sheet: Row[];
  details: Details;
  /** The hands, and the game's own pile under its name. */
  deal: ({ hands: Card[][] } & Record<string, Card[] | Card[][]>) | null;
}

export interface Count {
  trumps_out: number | null;
  best_left: { suit: Suit; rank: number; is_yours: boolean }[];
  voids: Suit[][];
}

export interface Sitter {
  kind: string;
  name: string | null;
}

export interface SeatInfo extends Sitter {
  taken: boolean;
  present: boolean;
  stand_in: boolean;
  may_stand_in: boolean;
  ready: boolean;
}

export interface State {
  id: string;
  game: string;
  version: number;
  seat: number | null;
  turn: number | null;
  legal_moves: string[];
  refusals: Record<Card, string>;
  claim: Card | null;
  is_over: boolean;
  rematch: string | null;
  hints: boolean;
  is_practice: boolean;
  is_lesson: boolean;
  may_take_back: boolean;
  lesson: { title: string; text: string } | null;
  may_count: boolean;
  count: Count | null;
  seats: SeatInfo[];
  view: View;
}

export interface Hint {
  move: string;
  reason: string;
}

/** A table that has been made for one person, who is already seated. */
export interface Practice {
  id: string;
  seat: number;
  token: string;
}

/** A position in a reviewed hand, and the move made from it. The findings come as they are worked out. */
export interface Step {
  phase: string;
  turn: number | null;
  trump: Suit | null;
  low: boolean;
  hands: Card[][];
  aside: Card[];
  trick: Card[];
  leader: number | null;
  winner: number | null;
  tricks: number[];
  tricks_needed: number[] | null;
  move: string | null;
  cost?: number | null;
  tricks_after?: Record<Card, number>;
  kind?: "mistake" | "unlucky" | "costly" | null;
  comment?: string;
}

export interface Review {
  id: string;
  game: string;
  seats: Sitter[];
  hand: number;
  hands: number;
  dealer: number;
  arithmetic: string[];
  pile: string;
  ahead: number;
  /** False where the server has no compiled solver. */
  is_solved: boolean;
  judged: number;
  is_done: boolean;
  steps: Step[];
  swing: (number | null)[][];
  moments: number[];
  moments_by_seat: number[][];
}

/** One table in brief, from one seat's side. */
export interface Summary {
  id: string;
  game: string;
  seat: number;
  seats: Sitter[];
  against: string;
  is_practice: boolean;
  is_lesson: boolean;
  is_over: boolean;
  is_won: boolean;
  scores: number[];
  hands: number;
  contracts: number;
  contracts_made: number;
  given_away: number[];
}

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
