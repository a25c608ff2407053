import { loadStored, saveStored } from "./local";

/** An origin is the table and seat that a review was opened from, which only this browser knows. */
export interface ReviewOrigin {
  table?: string;
  seat?: number | null;
}

export const reviewOrigins = () => loadStored<Record<string, ReviewOrigin>>("reviews", {});
export const saveReviewOrigins = (origins: Record<string, ReviewOrigin>) =>
  saveStored("reviews", { ...reviewOrigins(), ...origins });

export const reviewOrigin = (review: string): ReviewOrigin => reviewOrigins()[review] ?? {};
export const saveReviewOrigin = (review: string, origin: ReviewOrigin) =>
  saveReviewOrigins({ [review]: origin });
