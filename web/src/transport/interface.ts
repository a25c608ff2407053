import type { FailureKind } from "./errors";
import type { Catalogue, Hint, Pad, PadChange, Practice, Review, Rules, State, Summary } from "./types";

/** The attributes of a link that saves a file. A transport that has no address for it gives `onClick` too. */
export interface Download {
  href: string;
  onClick?: (event: MouseEvent) => void;
}

/** A viewer follows a table: as a spectator if there is no token, and with the card count if `count` is set. */
export interface Viewer {
  token?: string;
  count: boolean;
}

/** The reasons for which a viewer can never follow a table. */
export type FollowRefusal = Extract<FailureKind, "not-found" | "wrong-token">;

/** A listener is told what happens to a table that is being followed. */
export interface TableListener {
  onState(state: State): void;
  /** Receives the reason that the table cannot be followed just now, and "" once it can. */
  onOutage(reason: string): void;
  /** Is called once, after which nothing more comes. */
  onRefused(refusal: FollowRefusal): void;
}

/**
 * A transport carries all that a player can ask of the product.
 * Each call is one attempt, and fails with a `RequestError`. A call that carries an `id` is safe to repeat.
 */
export interface Transport {
  getCatalogue(): Promise<Catalogue>;
  getGuide(game: string): Promise<{ html: string }>;

  createTable(table: {
    game: string;
    seats: string[];
    rules: Rules;
  }): Promise<{ id: string; host_token: string }>;
  /** Returns the state as a spectator sees it. */
  getState(table: string): Promise<State>;
  /** Reports each state of a table, through any outage, until the function that it returns is called. */
  followTable(table: string, viewer: Viewer, listener: TableListener): () => void;
  takeSeat(table: string, seat: number, person: { name: string; id: string }): Promise<{ token: string }>;
  seatBot(table: string, seat: number, level: string, hostToken?: string): Promise<State>;
  seatStandIn(table: string, seat: number, token?: string): Promise<State>;
  move(table: string, move: { id: string; version: number; move: string }, token?: string): Promise<State>;
  rematch(table: string, token?: string): Promise<{ id: string }>;
  getSummary(table: string, seat: number): Promise<Summary>;
  recordDownload(table: string): Download;

  getHint(table: string, token?: string): Promise<Hint>;
  allowHints(table: string, allowed: boolean, token?: string): Promise<State>;
  takeBack(table: string, request: { id: string; to: "choice" | "deal" }, token?: string): Promise<State>;
  beginLesson(lesson: { game: string; name: string }): Promise<Practice>;

  reviewTable(table: string): Promise<{ id: string; hands: number }>;
  reviewRecord(record: Blob): Promise<{ id: string; hands: number }>;
  getReview(review: string, hand: number): Promise<Review>;
  practiseFrom(
    review: string,
    hand: number,
    start: { moves: number; seat: number; name: string },
  ): Promise<Practice>;

  createPad(pad: { game: string; names: string[]; rules: Rules }): Promise<{ id: string; token: string }>;
  getPad(pad: string): Promise<Pad>;
  changePad(pad: string, change: PadChange, token?: string): Promise<Pad>;
  padCsvDownload(pad: string): Download;
}
