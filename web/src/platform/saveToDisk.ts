/** Safari reads the file only once the player has agreed to the download. */
const KEEP_MS = 120_000;

/** Hands the browser a file to save, as a download. */
export function saveToDisk(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
