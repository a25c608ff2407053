import { device, transport } from "../transport";
import type { NewPractice, PracticeTable, ReviewState } from "../transport/schema";

/** A review's source is a stored game, or on the static site a link that carries one hand. */
export interface ReviewSource {
  /** This is there for a hand that came in a link. */
  code?: string;
  get(): Promise<ReviewState>;
  practise(start: NewPractice): Promise<PracticeTable>;
}

export const storedReview = (id: string, hand: number): ReviewSource => ({
  get: () => transport.getReview(id, hand),
  practise: (start) => transport.practiseFrom(id, hand, start),
});

export const sharedReview = (code: string): ReviewSource => ({
  code,
  get: () => device!.handLinks.getReview(code),
  practise: (start) => device!.handLinks.practiseFrom(code, start),
});
