import type { DeviceFault, DeviceStatus } from "../transport/device";

export const percent = ({ progress }: DeviceStatus) => `${Math.floor(100 * progress)}%`;

export const PHASES: Record<DeviceStatus["phase"], string> = {
  downloading: "Loading…",
  starting: "Starting…",
  ready: "Ready to play",
  failed: "Not started",
};

export const FAULTS: Record<DeviceFault, string> = {
  download: "The download failed. Oddtrick needs a connection once, and after that it works without one.",
  unsupported:
    "This browser cannot run the games. Update it, or open this page in a recent Chrome, Firefox or Safari.",
  stopped: "Oddtrick has stopped, perhaps for lack of memory. Close other tabs or apps, and try again.",
  "storage-refused":
    "This browser does not let Oddtrick save games. To allow it, leave private browsing, or allow " +
    "cookies and site data in the browser’s settings.",
  "storage-newer": "Your games were saved by a newer version of Oddtrick. Reload the page to get it.",
  "storage-held":
    "Oddtrick is waiting for its saved games. If it is open in another tab or window, close that one.",
  "storage-full": "There is no room left. Save a copy of your games, and forget old ones.",
};

export const fileProblem = (cause: string) => `The file could not be made. ${cause}`;

export const UNSAVED = "Games are not being saved. They will be gone when this page is closed or reloaded.";
export const RESTARTING = "Oddtrick stopped, and is starting again…";
export const RESTARTED = "Oddtrick stopped, and has started again. Nothing was lost.";
export const RESTARTED_UNSAVED =
  "Oddtrick stopped, and has started again. The games that were not saved are gone.";
