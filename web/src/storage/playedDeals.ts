import type { HandCode } from "../transport/schema";
import { loadStored, saveStored } from "./local";

const MOST_KEPT = 200;

const held = () => loadStored<Record<string, unknown>>("played", {});

/** Returns the code of this browser's first play of a deal, which outlasts the table. */
export function playedCode(deal: string): string | undefined {
  const code = held()[deal];
  return typeof code === "string" ? code : undefined;
}

/** Keeps a hand that was played here, unless its deal had been played before. */
export function savePlayed({ deal, code }: HandCode): void {
  if (playedCode(deal)) return;
  saveStored(
    "played",
    Object.fromEntries([...Object.entries(held()), [deal, code] as const].slice(-MOST_KEPT)),
  );
}
