import { draftsFor, removeWaiting, saveDrafts, saveWaiting, waitingFor } from "../../pad/outbox";
import { removeStored } from "../../storage/local";
import type { ExportedPad } from "./format";

/** A pad's unsent work is its half-entered hands and waiting changes, as an export has them. */
export type UnsentWork = Pick<ExportedPad, "draft" | "correction" | "waiting">;

export const waitingIds = (pad: string) => waitingFor(pad).map(({ change }) => change.id);

export function unsentWork(pad: string): UnsentWork {
  const { draft, correction } = draftsFor(pad);
  const waiting = waitingFor(pad).map(({ change, refusal, answers }) => ({ ...change, refusal, answers }));
  return {
    draft: Object.keys(draft.answers).length ? draft : undefined,
    correction,
    waiting: waiting.length ? waiting : undefined,
  };
}

/** Adds work behind what waits here already. */
export function addUnsentWork(pad: string, { draft, correction, waiting = [] }: UnsentWork): void {
  if (draft) saveDrafts(pad, { draft });
  if (correction) saveDrafts(pad, { correction });
  const last = waitingFor(pad).at(-1)?.order ?? 0;
  waiting.forEach(({ refusal, answers, ...change }, place) =>
    saveWaiting(pad, { change, order: last + 1 + place, refusal, answers }),
  );
}

/** Drops a pad's unsent work, and returns a function that puts it back. */
export function dropUnsentWork(pad: string): () => void {
  const work = unsentWork(pad);
  waitingFor(pad).forEach(({ change }) => removeWaiting(pad, change));
  removeStored(`pad.${pad}`);
  return () => addUnsentWork(pad, work);
}
