import { onSheetsChanged, openSheets } from "../routing/sheetHistory";
import type { Device } from "../transport/device";

/** A tap asks for a game, lesson, pad or review to begin. Only one is kept, so that only one begins. */
let kept: { drop: () => void } | undefined;
let isBeginning = false;

export const isTapKept = () => kept !== undefined;

export interface KeptTap {
  /** Is called at most once, when Python is ready. `isWanted` says whether the player is still waiting for it. */
  begin(isWanted: () => boolean): Promise<void>;
  /** Is called once, when the tap has been acted on or dropped. */
  onEnded(): void;
}

/**
 * Keeps a tap until Python is ready, in place of any other, and until any sheet that is opened meanwhile has closed.
 * Closing the tap's own sheet drops it, and so does the function that this returns. A tap that comes while another
 * is being acted on is not kept.
 */
export function keepTap(device: Device, tap: KeptTap): (() => void) | undefined {
  if (isBeginning) return undefined;
  kept?.drop();
  const mine = (kept = { drop });
  const own = openSheets();
  const isOwnSheetOpen = () => JSON.stringify(openSheets().slice(0, own.length)) === JSON.stringify(own);
  const stops = [
    device.onStatus(beginIfReady),
    onSheetsChanged(() => (isOwnSheetOpen() ? beginIfReady() : drop())),
  ];

  function drop() {
    if (kept !== mine) return;
    kept = undefined;
    stops.forEach((stop) => stop());
    tap.onEnded();
  }

  function beginIfReady() {
    if (isBeginning || device.status().phase !== "ready" || openSheets().length > own.length) return;
    isBeginning = true;
    void tap
      .begin(() => kept === mine)
      .finally(() => {
        isBeginning = false;
        drop();
      });
  }

  beginIfReady();
  return drop;
}
