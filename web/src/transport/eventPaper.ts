import { RequestError } from "./errors";
import type { CreatedEvent, EventSheets, NewSeason, Schedules, Season } from "./schema";

/** This is the part of a transport that serves a drive or a tournament on paper and in files. */
export interface EventPaperTransport {
  getEventSheets(event: string, token?: string): Promise<EventSheets>;
  getEventSchedules(event: string, batch: number): Promise<Schedules>;
  getEventCsv(event: string, token: string): Promise<File>;
  getEventFile(event: string, token: string): Promise<File>;
  /** Stores a saved event as a new one. */
  openEventFile(file: Blob): Promise<CreatedEvent>;
  getSeason(season: NewSeason): Promise<Season>;
  getSeasonCsv(season: NewSeason): Promise<File>;
}

const LARGEST_FILE_MB = 4;
/** A saved copy of games begins with the name of its format. */
const COPY_OF_GAMES = '"oddtrick-export"';

/** Refuses a file that is too large, or that holds the keys to someone's games, before it is sent. */
export async function checkEventFile(file: Blob): Promise<void> {
  if ((await file.slice(0, 1024).text()).includes(COPY_OF_GAMES)) {
    throw new RequestError(
      "rejected",
      "That is a saved copy of someone’s games, and not one event. Open it with Bring in a copy, in Your games.",
    );
  }
  if (file.size > LARGEST_FILE_MB * 1024 * 1024) {
    throw new RequestError(
      "rejected",
      `That file is over ${LARGEST_FILE_MB} MB, which no saved event is. Check that it is the right one.`,
    );
  }
}
