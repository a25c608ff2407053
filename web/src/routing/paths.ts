/** These are the patterns of the pages' addresses. The server answers each with the client. */
export const ROUTES = {
  home: "/",
  table: "/t/:id",
  review: "/r/:id/:hand",
  wholeReview: "/r/:id",
  pad: "/p/:id",
  watchedPad: "/w/:id",
  events: "/events",
  event: "/e/:id",
  history: "/games",
  learn: "/learn",
  daily: "/daily",
  sentHand: "/d/:code",
} as const;

/** Only the static site has this page, whose code holds the hand. */
export const SHARED_HAND = "/h/:code";
/** This names the same code in the query of a stored review's address. */
export const HAND_CODE = "hand";

export const tablePath = (table: string) => `/t/${table}`;
export const reviewPath = (review: string, hand: number) => `/r/${review}/${hand + 1}`;
export const sharedHandPath = (code: string) => `/h/${code}`;
/** Adds a move to the path of a review. With none, it opens at the moment that mattered most. */
export const atMove = (path: string, move?: number) => (move === undefined ? path : `${path}?move=${move}`);
export const padPath = (pad: string) => `/p/${pad}`;
export const eventPath = (event: string) => `/e/${event}`;
export const watchPath = (pad: string) => `/w/${pad}`;

/** Drops what a link picks up from the sentence around it, and a last slash. No id ends with any of these. */
export const tidyPath = (path: string) => path.replace(/[/.,;:!)\]'*"> ]+$/, "") || "/";
