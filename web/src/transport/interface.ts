import type { Rules } from "./aliases";
import type { DailyTransport } from "./daily";
import type { FailureKind } from "./errors";
import type { EventPaperTransport } from "./eventPaper";
import type { EventTransport } from "./events";
import type { EventSetupTransport } from "./eventSetup";
import type { ExerciseTransport } from "./exercises";
import type {
  Catalogue,
  CreatedPad,
  CreatedTable,
  Guide,
  HintSetting,
  NewBot,
  NewChange,
  NewLesson,
  NewMove,
  NewName,
  NewPad,
  NewPerson,
  NewPhrase,
  NewPractice,
  NewSeat,
  NewTable,
  OpenedReview,
  OtherMove,
  PadState,
  PracticeTable,
  Rematch,
  ReviewLine,
  ReviewState,
  SeatToken,
  SeenVersion,
  State,
  Summary,
  TableHint,
  TakeBack,
} from "./schema";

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
export type FollowRefusal = Extract<FailureKind, "not-found" | "wrong-token" | "damaged">;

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
export interface Transport
  extends DailyTransport, ExerciseTransport, EventTransport, EventSetupTransport, EventPaperTransport {
  getCatalogue(): Promise<Catalogue>;
  getGuide(game: string, rules?: Rules): Promise<Guide>;

  createTable(table: NewTable): Promise<CreatedTable>;
  /** Returns the state as a spectator sees it. */
  getState(table: string): Promise<State>;
  /** Reports each state of a table, through any outage, until the function that it returns is called. */
  followTable(table: string, viewer: Viewer, listener: TableListener): () => void;
  takeSeat(table: string, seat: number, person: NewPerson): Promise<SeatToken>;
  seatBot(table: string, seat: number, bot: NewBot, hostToken?: string): Promise<State>;
  changeSeat(table: string, request: NewSeat, token?: string): Promise<State>;
  rename(table: string, request: NewName, token?: string): Promise<State>;
  leave(table: string, token?: string): Promise<State>;
  /** As for `seatBot` and `startGame`, the token is the table's host token or that of the host's seat. */
  freeSeat(table: string, seat: number, seen: SeenVersion, hostToken?: string): Promise<State>;
  startGame(table: string, seen: SeenVersion, hostToken?: string): Promise<State>;
  seatStandIn(table: string, seat: number, token?: string): Promise<State>;
  comeBack(table: string, token?: string): Promise<State>;
  say(table: string, phrase: NewPhrase, token?: string): Promise<State>;
  move(table: string, move: NewMove, token?: string): Promise<State>;
  rematch(table: string, token?: string): Promise<Rematch>;
  /** With a token, it is for the seat that the token holds now. Asking does not show that seat as present. */
  getSummary(table: string, seat: number, token?: string): Promise<Summary>;
  recordDownload(table: string): Download;

  getHint(table: string, token?: string): Promise<TableHint>;
  allowHints(table: string, setting: HintSetting, token?: string): Promise<State>;
  takeBack(table: string, request: TakeBack, token?: string): Promise<State>;
  /** Makes a practice copy of a finished game, which keeps its result. */
  practiseAgain(table: string, request: TakeBack, token?: string): Promise<PracticeTable>;
  beginLesson(lesson: NewLesson): Promise<PracticeTable>;

  reviewTable(table: string): Promise<OpenedReview>;
  reviewRecord(record: Blob): Promise<OpenedReview>;
  /** With `renew`, a hand that an earlier release judged is judged again. */
  getReview(review: string, hand: number, renew?: boolean): Promise<ReviewState>;
  getLine(review: string, hand: number, start: OtherMove): Promise<ReviewLine>;
  practiseFrom(review: string, hand: number, start: NewPractice): Promise<PracticeTable>;

  createPad(pad: NewPad): Promise<CreatedPad>;
  getPad(pad: string): Promise<PadState>;
  changePad(pad: string, change: NewChange, token?: string): Promise<PadState>;
  /** The file's last line says how many changes are `waiting` in this browser, if any are. */
  padCsvDownload(pad: string, waiting?: number): Download;
}
