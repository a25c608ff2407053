import { loadStored, removeStored, saveStored, storedKeys } from "../storage/local";
import { randomId } from "../transport/randomId";
import type { NewChange } from "../transport/schema";
import type { Answers } from "./questions";

/**
 * This is a change that the server has not yet stored. Each has a key of its own in the browser's storage,
 * so a tab that adds one cannot overwrite another tab's work.
 */
export interface Waiting {
  change: NewChange;
  order: number;
  /** Why the server refused it. Those behind it wait until it is put right or discarded. */
  refusal?: string;
  /** The form's answers while a refused hand is being put right. */
  answers?: Answers;
}

export interface Correction {
  hand: number;
  /** The pad's version and game when the correction began. */
  version?: number;
  gameNumber?: number;
  answers: Answers;
}

/** These are a pad's half-filled forms. The new hand is kept while a correction is shown in its place. */
export interface Drafts {
  draft: { answers: Answers };
  correction?: Correction;
}

/** Earlier releases had one form, and kept it under the same key with all that was waiting. */
interface EarlierDrafts extends Drafts {
  draft: Partial<Correction> & { answers: Answers };
  waiting?: NewChange[];
  refusal?: string;
}

const CHANGES = "padChange.";
const NO_DRAFTS: Drafts = { draft: { answers: {} } };
const changeKey = (pad: string, { id }: NewChange) => `${CHANGES}${pad}.${id}`;

const listeners = new Set<() => void>();
export const announce = () => listeners.forEach((listener) => listener());

/** Calls the listener when this tab or another changes what is kept, until the returned function is called. */
export function onOutboxChange(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}

export function draftsFor(pad: string): Drafts {
  const stored = loadStored<EarlierDrafts>(`pad.${pad}`, NO_DRAFTS);
  return stored.waiting ? upgrade(pad, stored) : stored;
}

export function saveDrafts(pad: string, changes: Partial<Drafts>): void {
  saveStored(`pad.${pad}`, { ...draftsFor(pad), ...changes });
  announce();
}

/** Returns a pad's unsent changes, oldest first. */
export function waitingFor(pad: string): Waiting[] {
  draftsFor(pad); // which moves any that an earlier release kept there
  return storedKeys(`${CHANGES}${pad}.`)
    .map((key) => loadStored<Partial<Waiting>>(key, {}))
    .filter((each): each is Waiting => Boolean(each.change))
    .sort((a, b) => a.order - b.order);
}

/** Returns the ids of the pads that have unsent changes. */
export function padsWithWaiting(): string[] {
  storedKeys("pad.").forEach((key) => draftsFor(key.slice("pad.".length)));
  return [...new Set(storedKeys(CHANGES).map((key) => key.split(".")[1]!))];
}

export function enqueue(pad: string, change: Omit<NewChange, "id">): void {
  const order = Math.max(Date.now(), (waitingFor(pad).at(-1)?.order ?? 0) + 1);
  saveWaiting(pad, { change: { ...change, id: randomId() }, order });
}

export function saveWaiting(pad: string, waiting: Waiting): void {
  saveStored(changeKey(pad, waiting.change), waiting);
  announce();
}

/** Notes a refusal, unless another tab has meanwhile noted it, put the change right or discarded it. */
export function markRefused(pad: string, change: NewChange, refusal: string): void {
  const kept = waitingFor(pad).find((each) => JSON.stringify(each.change) === JSON.stringify(change));
  if (kept && !kept.refusal) saveWaiting(pad, { ...kept, refusal });
}

export function removeWaiting(pad: string, change: NewChange): void {
  removeStored(changeKey(pad, change));
  announce();
}

function upgrade(pad: string, { draft, waiting = [], refusal }: EarlierDrafts): Drafts {
  const { hand, answers } = draft;
  const moved: Waiting[] = waiting.map((change, order) => ({ change, order }));
  let drafts = NO_DRAFTS;
  if (refusal) {
    const action = hand === undefined ? "add" : "correct";
    moved.push({ change: { id: randomId(), action, hand }, order: -1, refusal, answers });
  } else {
    drafts = hand === undefined ? { draft } : { ...NO_DRAFTS, correction: { ...draft, hand } };
  }
  moved.forEach((each) => saveStored(changeKey(pad, each.change), each));
  saveStored(`pad.${pad}`, drafts);
  return drafts;
}
