import type {
  ComparisonWithCodes,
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
  getComparison(table: string, token?: string): Promise<ComparisonWithCodes>;
  reviewExpert(table: string, token?: string): Promise<OpenedReview>;
  getCodeToSend(hand: HandToSend): Promise<HandCode>;
  /** `played` is the code of the reader's own play of the same deal, to be set beside the sender's. */
  getInvitation(code: string, day: string, played?: string): Promise<Invitation>;
  reviewSentHand(code: string): Promise<OpenedReview>;
  beginSentHand(code: string, attempt: NewSentAttempt): Promise<PracticeTable>;
}
