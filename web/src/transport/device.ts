import type { NewPractice, OtherMove, PracticeTable, ReviewLine, ReviewState } from "./schema";
import type { StoredGames } from "./stored";

/** What stands between the player and a game that runs on their own device. */
export type DeviceFault =
  /** Python could not be downloaded. */
  | "download"
  /** The browser cannot run Python at all. */
  | "unsupported"
  /** The worker died, and died again when it was replaced. */
  | "stopped"
  /** The browser does not let the page store anything. */
  | "storage-refused"
  /** What is stored was written by a later version of the site. */
  | "storage-newer"
  /** A tab that is asleep has the database open, so it cannot be brought up to date yet. */
  | "storage-held"
  | "storage-full";

export interface DeviceStatus {
  /** Calls wait, and none is lost, until the phase is `ready`. They also wait through `failed`. */
  phase: "downloading" | "starting" | "ready" | "failed";
  /** How much has been downloaded, from 0 to 1. */
  progress: number;
  /** The cause of `failed`. Otherwise it is `storage-held`, or `storage-full` until a write succeeds. */
  fault?: DeviceFault;
  /** The worker died and has been replaced. Nothing that was shown as made has been lost. */
  hasRestarted: boolean;
  /** Games are kept only until the page closes. */
  isUnsaved: boolean;
  /** Why the last record or spreadsheet could not be saved, or "". A link has nowhere of its own to say so. */
  downloadProblem: string;
}

/** A hand link has a code that holds one finished hand, so it opens on a device that has stored nothing. */
export interface HandLinks {
  /** A code that cannot be read is `rejected`. */
  getReview(code: string): Promise<ReviewState>;
  getLine(code: string, start: OtherMove): Promise<ReviewLine>;
  practiseFrom(code: string, start: NewPractice): Promise<PracticeTable>;
}

/** A device runs the product inside the page. The client of a server has none. */
export interface Device {
  /** Returns the same object until something in it changes. */
  status(): DeviceStatus;
  /** Reports each change, until the function that it returns is called. */
  onStatus(listener: () => void): () => void;
  /** Starts Python again after `failed`. */
  retry(): void;
  /** Starts Python with no storage, after `storage-refused`. */
  playWithoutSaving(): void;
  storedGames: StoredGames;
  handLinks: HandLinks;
}
