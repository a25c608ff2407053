import { loadStored, saveStored } from "./local";
import { keepSpares } from "./spareTickets";

/** An origin is the table and seat that a review was opened from, which only this browser knows. */
export interface ReviewOrigin {
  table?: string;
  seat?: number | null;
}

/** Returns the origins by review, with the one that was opened last at the end. */
export const reviewOrigins = () => loadStored<Record<string, ReviewOrigin>>("reviews", {});

export function saveReviewOrigins(origins: Record<string, ReviewOrigin>): void {
  saveStored("reviews", { ...without(Object.keys(origins)), ...origins });
  keepSpares("reviews", origins);
}

/** Drops the origins of some reviews, and returns a function that puts them back. */
export function forgetReviewOrigins(reviews: string[]): () => void {
  const dropped = Object.entries(reviewOrigins()).filter(([id]) => reviews.includes(id));
  saveStored("reviews", without(reviews));
  return () => saveReviewOrigins(Object.fromEntries(dropped));
}

function without(reviews: string[]): Record<string, ReviewOrigin> {
  const origins = reviewOrigins();
  for (const id of reviews) delete origins[id];
  return origins;
}

export const reviewsOf = (table: string) =>
  Object.entries(reviewOrigins()).flatMap(([id, origin]) => (origin.table === table ? [id] : []));

export const reviewOrigin = (review: string): ReviewOrigin => reviewOrigins()[review] ?? {};
export const saveReviewOrigin = (review: string, origin: ReviewOrigin) =>
  saveReviewOrigins({ [review]: origin });
