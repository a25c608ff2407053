/** These are the patterns of the pages' addresses. The server answers each with the client. */
export const ROUTES = {
  home: "/",
  table: "/t/:id",
  review: "/r/:id/:hand",
  wholeReview: "/r/:id",
  pad: "/p/:id",
  watchedPad: "/w/:id",
  history: "/games",
} as const;

export const tablePath = (table: string) => `/t/${table}`;
export const reviewPath = (review: string, hand: number) => `/r/${review}/${hand + 1}`;
export const padPath = (pad: string) => `/p/${pad}`;
export const watchPath = (pad: string) => `/w/${pad}`;

/** Drops what a link picks up from the sentence around it, and a last slash. No id ends with any of these. */
export const tidyPath = (path: string) => path.replace(/[/.,;:!)\]'*"> ]+$/, "") || "/";
