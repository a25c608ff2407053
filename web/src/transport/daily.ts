import type {
  Comparison,
  HandCode,
  Invitation,
  NewDailyAttempt,
  NewSentAttempt,
  OpenedReview,
  PracticeTable,
} from "./schema";

/** This names a finished hand, the seat to send it from, and who played there. */
export interface HandToSend {
  source: "table" | "review" | "link";
  id: string;
  hand: number;
  seat: number;
  name?: string;
}

/** This is the part of a transport that serves the daily deal and hands that are sent to be played. */
export interface DailyTransport {
  beginDaily(attempt: NewDailyAttempt): Promise<PracticeTable>;
  /** Each call plays a little more of the expert's hand, until `is_done`. */
  getComparison(table: string, token?: string): Promise<Comparison>;
  reviewExpert(table: string, token?: string): Promise<OpenedReview>;
  getCodeToSend(hand: HandToSend): Promise<HandCode>;
  getInvitation(code: string): Promise<Invitation>;
  beginSentHand(code: string, attempt: NewSentAttempt): Promise<PracticeTable>;
}
