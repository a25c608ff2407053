import { loadStored, saveStored } from "./local";

/** An origin is the table and seat that a review was opened from, which only this browser knows. */
export interface ReviewOrigin {
  table?: string;
  seat?: number | null;
}

export const reviewOrigin = (review: string): ReviewOrigin =>
  loadStored<Record<string, ReviewOrigin>>("reviews", {})[review] ?? {};
export const saveReviewOrigin = (review: string, origin: ReviewOrigin) =>
  saveStored("reviews", { ...loadStored("reviews", {}), [review]: origin });
