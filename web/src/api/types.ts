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

export interface SeatInfo {
  kind: string;
  name: string | null;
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
  seats: SeatInfo[];
  view: View;
}
