/** These are the patterns of the pages' addresses. The server answers each with the client. */
export const ROUTES = {
  table: "/t/:id",
  review: "/r/:id/:hand",
  pad: "/p/:id",
  watchedPad: "/w/:id",
  history: "/games",
} as const;

export const tablePath = (table: string) => `/t/${table}`;
export const reviewPath = (review: string, hand: number) => `/r/${review}/${hand + 1}`;
export const padPath = (pad: string) => `/p/${pad}`;
export const watchPath = (pad: string) => `/w/${pad}`;
