/** A sheet is an open dialog: who opened it, and which of theirs it is. */
export interface Sheet {
  owner: string;
  name: string;
}

// Each open sheet has an entry in the browser's history, so that Back closes it and a reload opens it again.
const sheetsInHistory = () => (history.state as { sheets?: Sheet[] } | null)?.sheets ?? [];

let sheets = sheetsInHistory();
let isGoingBack = false;
let afterClosing: (() => void) | undefined;
const listeners = new Set<() => void>();

export const openSheets = () => sheets;

export function onSheetsChanged(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function setSheets(wanted: Sheet[]): void {
  sheets = wanted;
  listeners.forEach((listener) => listener());
  updateHistory();
}

/** Closes every sheet, and acts once their entries have gone, so that Back does not return to them. */
export function closeSheetsThen(act: () => void): void {
  afterClosing = act;
  setSheets([]);
}

// Going back takes the browser a moment, and anything else must wait for it.
function updateHistory(): void {
  if (isGoingBack) return;
  const stored = sheetsInHistory();
  if (stored.length > sheets.length) {
    isGoingBack = true;
    return history.go(sheets.length - stored.length);
  }
  for (let depth = stored.length + 1; depth <= sheets.length; depth++)
    history.pushState({ sheets: sheets.slice(0, depth) }, "");
  if (JSON.stringify(sheetsInHistory()) !== JSON.stringify(sheets)) history.replaceState({ sheets }, "");
  const act = afterClosing;
  afterClosing = undefined;
  act?.();
}

addEventListener("popstate", () => {
  const wasOurs = isGoingBack;
  isGoingBack = false;
  setSheets(wasOurs ? sheets : sheetsInHistory());
});
