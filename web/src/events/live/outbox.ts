import { useEffect, useReducer } from "preact/hooks";
import { loadStored, removeStored, saveStored, storedKeys } from "../../storage/local";
import { UNSENT_TO_EVENTS } from "../../storage/eventTickets";
import { transport } from "../../transport";
import { errorMessage, failedWith } from "../../transport/errors";
import { randomId } from "../../transport/randomId";
import { retryAfterMs, retryDelay } from "../../transport/retry";
import type { EventState, NewEventAction, NewTableResult, ReportingTable } from "../../transport/schema";
import { outageFrom } from "./useLive";

/** An entry is from the organiser, or from a table's own phone. */
type Entry = { action: NewEventAction; table?: undefined } | { result: NewTableResult; table: number };

/** This is an entry that is not stored yet. Each has a key of its own, so tabs cannot overwrite each other's. */
export type Unsent = Entry & {
  id: string;
  event: string;
  token: string;
  order: number;
  /** What it is, in the sender's words, such as "Table 3: 8 to 5". */
  text: string;
  /** Why it was refused. It is then kept until it is discarded, and those behind it go on. */
  refusal?: string;
};

/** A listener is given each answer just before its entry leaves the outbox, so that nothing flickers. */
export interface AnswerListener {
  onEvent?: (state: EventState, answered: Unsent) => void;
  onTable?: (state: ReportingTable) => void;
}

const listeners = new Set<AnswerListener & { event: string; redraw: () => void }>();
const announce = () => listeners.forEach(({ redraw }) => redraw());
const keyOf = ({ id }: Unsent) => UNSENT_TO_EVENTS + id;
let outage = "";
let isSending = false;
let wake = () => {};

const allUnsent = () =>
  storedKeys(UNSENT_TO_EVENTS)
    .map((key) => loadStored<Partial<Unsent>>(key, {}))
    .filter((each): each is Unsent => Boolean(each.event))
    .sort((a, b) => a.order - b.order);

/** Keeps one of the organiser's actions, and sends it as soon as it can. Returns its id. */
export function queueAction(event: string, token: string, action: Omit<NewEventAction, "id">, text: string) {
  const id = randomId();
  queue({ id, event, token, text, action: { ...action, id } });
  return id;
}

/** Keeps a table's own result, and sends it as soon as it can. */
export function queueResult(
  event: string,
  table: number,
  key: string,
  result: Omit<NewTableResult, "id">,
  text: string,
) {
  const id = randomId();
  queue({ id, event, token: key, text, table, result: { ...result, id } });
}

function queue(entry: Entry & Pick<Unsent, "id" | "event" | "token" | "text">): void {
  const unsent = { ...entry, order: Math.max(Date.now(), (allUnsent().at(-1)?.order ?? 0) + 1) };
  saveStored(keyOf(unsent), unsent);
  announce();
  sendUnsent();
}

export function discard(unsent: Unsent): void {
  removeStored(keyOf(unsent));
  announce();
}

/** Sends all that is waiting, in order, through any outage. Two tabs may send one entry: its id gives it one effect. */
export function sendUnsent(): void {
  wake();
  if (!isSending) void sendAll();
}

/** Sends entries that this page is not yet trying to. Unlike `sendUnsent`, it cuts no wait short. */
export function sendLeftBehind(): void {
  if (!isSending && allUnsent().some(({ refusal }) => !refusal)) void sendAll();
}

async function sendAll(): Promise<void> {
  isSending = true;
  for (let failures = 0, next; (next = allUnsent().find(({ refusal }) => !refusal));) {
    try {
      await send(next);
      [outage, failures] = ["", 0];
      announce();
    } catch (error) {
      outage = outageFrom(error);
      announce();
      const wait = retryDelay(failures++, retryAfterMs(error));
      await new Promise<void>((resume) => setTimeout((wake = resume), wait));
    }
  }
  [outage, isSending] = ["", false];
  announce();
}

async function send(unsent: Unsent): Promise<void> {
  const { event, token } = unsent;
  const concerned = () => [...listeners].filter((listener) => listener.event === event);
  try {
    if (unsent.table === undefined) {
      const state = await transport.actOnEvent(event, unsent.action, token);
      concerned().forEach(({ onEvent }) => onEvent?.(state, unsent));
    } else {
      const state = await transport.reportResult(event, unsent.table, unsent.result, token);
      concerned().forEach(({ onTable }) => onTable?.(state));
    }
    removeStored(keyOf(unsent));
  } catch (error) {
    if (!failedWith(error, "rejected", "not-found", "wrong-token", "damaged")) throw error;
    if (storedKeys(keyOf(unsent)).length)
      saveStored(keyOf(unsent), { ...unsent, refusal: errorMessage(error) });
  }
}

/** Returns an event's unsent and refused entries, oldest first, and why they cannot be sent just now. */
export function useOutbox(
  event: string,
  listener: AnswerListener = {},
): { unsent: Unsent[]; outage: string } {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const mine = { ...listener, event, redraw: () => redraw() };
    listeners.add(mine);
    addEventListener("storage", mine.redraw);
    addEventListener("online", sendUnsent);
    sendUnsent();
    return () => {
      listeners.delete(mine);
      removeEventListener("storage", mine.redraw);
    };
  }, [event]);
  return { unsent: allUnsent().filter((each) => each.event === event), outage };
}
