import { eventPath, ROUTES } from "../routing/paths";

export const NEW_EVENT = `${ROUTES.events}/new`;
export const SEASON = `${ROUTES.events}/season`;

/** These name the fragments that carry the organiser's token and a table's key. No server is sent a fragment. */
export const ORGANISER_KEY = "organiser";
export const TABLE_KEY = "key";

/** A sheet is something to print. */
export type Sheet = "signs" | "cards" | "schedules" | "standings" | "prizes";

// Addresses count from 1, as people do.
export const deskPath = (event: string) => `${eventPath(event)}/run`;
export const hallPath = (event: string) => `${eventPath(event)}/hall`;
export const cardPath = (event: string, entrant: number) => `${eventPath(event)}/card/${entrant + 1}`;
export const reportPath = (event: string, table: number) => `${eventPath(event)}/table/${table + 1}`;
export const paperPath = (event: string, sheet?: Sheet) =>
  `${eventPath(event)}/paper${sheet ? `/${sheet}` : ""}`;
