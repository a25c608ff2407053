// A page and a service worker of different builds meet during an upgrade, so these names and shapes must last.

/** This is the name of the meta tag that says which build a page is of. */
export const STAMP = "oddtrick-build";

/** A listed file is one that the build tells its service worker to keep. */
export interface ListedFile {
  url: string;
  /** This tells the versions of a file apart. It is null where the file's name does. */
  revision: string | null;
  integrity?: string;
}

/** A page asks the worker in charge for a `Report`, or asks a waiting one to take over. */
export type PageMessage = "report" | "take-over";

export interface Report {
  build: string;
  /** Every file of the build is kept. */
  isComplete: boolean;
}

/** Returns the name of a lock that each open page shares. With no build, it is the start of every such name. */
export const pageLock = (folder: string, build = "") => `oddtrick page ${folder} ${build}`;

/** Returns the name of a lock that a page shares while it has a game open, or something half entered. */
export const busyLock = (folder: string) => `oddtrick busy ${folder}`;

export async function heldLocks(): Promise<string[]> {
  const { held = [] } = await navigator.locks.query();
  return held.map(({ name = "" }) => name);
}
