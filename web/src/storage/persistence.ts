import { isStorageRefused, loadStored, saveStored } from "./local";

/** Safety is how long the browser will hold what is stored: for good, until it chooses, or until the page closes. */
export type Safety = "kept" | "may-be-cleared" | "not-stored";

let answer: Promise<boolean> | undefined;

// Over plain HTTP a browser has no `navigator.storage`.
const manager = (): Partial<StorageManager> | undefined => navigator.storage;

/**
 * Asks the browser never to clear this site's storage by itself.
 * Firefox puts the question to the person, so after the first time it is asked only for a new key.
 */
export function askToKeep(isNewKey: boolean): void {
  if (answer || (!isNewKey && loadStored("persistence", { asked: false }).asked)) return;
  saveStored("persistence", { asked: true });
  answer = Promise.resolve(manager()?.persist?.() ?? false).catch(() => false);
}

/** Reports the safety as it is now, and again if a question that is still open is answered with yes. */
export function watchSafety(report: (safety: Safety) => void): void {
  if (isStorageRefused()) return report("not-stored");
  void Promise.resolve(manager()?.persisted?.())
    .catch(() => false)
    .then(async (isKept) => {
      report(isKept ? "kept" : "may-be-cleared");
      if (await answer) report("kept");
    });
}
