import { device, transport } from "../transport";
import type { NewPractice, OtherMove, PracticeTable, ReviewLine, ReviewState } from "../transport/schema";

/** A review's source is a stored game, or on the static site a link that carries one hand. */
export interface ReviewSource {
  /** This is there for a hand that came in a link. */
  code?: string;
  get(): Promise<ReviewState>;
  line(start: OtherMove): Promise<ReviewLine>;
  practise(start: NewPractice): Promise<PracticeTable>;
}

export const storedReview = (id: string, hand: number): ReviewSource => ({
  get: () => transport.getReview(id, hand, true),
  line: (start) => transport.getLine(id, hand, start),
  practise: (start) => transport.practiseFrom(id, hand, start),
});

export const sharedReview = (code: string): ReviewSource => ({
  code,
  get: () => device!.handLinks.getReview(code),
  line: (start) => device!.handLinks.getLine(code, start),
  practise: (start) => device!.handLinks.practiseFrom(code, start),
});
