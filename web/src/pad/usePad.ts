import { useEffect, useRef, useState } from "preact/hooks";
import { loadStored, saveStored } from "../storage/local";
import { transport } from "../transport";
import { errorReason, failedWith } from "../transport/errors";
import { randomId } from "../transport/randomId";
import { retryAfterMs, retryDelay } from "../transport/retry";
import type { NewChange, PadState } from "../transport/schema";
import { answersFrom, type Answers } from "./questions";

const POLL_MS = 2000;

/** A draft holds the answers given so far for one hand. */
interface Draft {
  /** The hand that is being corrected, if any. */
  hand?: number;
  /** The pad's version when the correction began. */
  version?: number;
  answers: Answers;
}

/** This is what a browser holds for a pad and has not yet sent. It is stored, so it outlasts a reload. */
interface Unsent {
  draft: Draft;
  waiting: NewChange[];
  /** Why the change now back in `draft` was refused. Those behind it wait until it is put right. */
  refusal: string;
}

const NOTHING_UNSENT: Unsent = { draft: { answers: {} }, waiting: [], refusal: "" };

export interface LivePad extends Unsent {
  pad?: PadState;
  /** Why the pad cannot be reached. */
  outage: string;
  setDraft: (draft: Draft) => void;
  send: (change: Omit<NewChange, "id">) => void;
  startOver: (draft?: Draft) => void;
}

/** Keeps a pad up to date, and sends its changes in order, however long they must wait. */
export function usePad(id: string, token?: string): LivePad {
  const stored = () => (token ? loadStored(`pad.${id}`, NOTHING_UNSENT) : NOTHING_UNSENT);
  const [pad, setPad] = useState<PadState>();
  const [unsent, setUnsent] = useState(stored);
  const [outage, setOutage] = useState("");
  const failures = useRef(0);
  const wake = useRef(() => {});

  function save(changes: Partial<Unsent>) {
    saveStored(`pad.${id}`, { ...stored(), ...changes });
    setUnsent(stored());
  }

  /** Sends a change and stops it waiting. A rejected entry goes back into the draft, to be put right. */
  async function submit(change: NewChange): Promise<void> {
    const others = () => stored().waiting.filter((other) => other.id !== change.id);
    try {
      setPad(await transport.changePad(id, change, token));
      save({ waiting: others() });
    } catch (error) {
      if (!failedWith(error, "rejected")) throw error;
      // The draft needs the pad's questions, which a page that has just loaded does not have yet.
      const answers = change.entry && answersFrom(await transport.getPad(id), change.entry);
      const draft = answers ? { hand: change.hand ?? undefined, answers } : stored().draft;
      save({ waiting: others(), refusal: error.message, draft });
    }
  }

  /** Sends the oldest change, or else fetches the pad. Returns how long to wait before the next call. */
  async function sync(): Promise<number> {
    const change = stored().refusal ? undefined : stored().waiting[0];
    try {
      if (change) await submit(change);
      else setPad(await transport.getPad(id));
      setOutage("");
      failures.current = 0;
      return change ? 0 : POLL_MS;
    } catch (error) {
      setOutage(failedWith(error, "no-answer") ? "Offline." : errorReason(error));
      return retryDelay(failures.current++, retryAfterMs(error));
    }
  }

  useEffect(() => {
    let isOpen = true;
    void (async () => {
      while (isOpen) {
        const woken = new Promise<void>((resume) => (wake.current = resume));
        const wait = await sync();
        setUnsent(stored()); // another tab may have sent what was waiting
        if (wait) await Promise.race([woken, new Promise((resume) => setTimeout(resume, wait))]);
      }
    })();
    return () => void (isOpen = false);
  }, []);

  function send(change: Omit<NewChange, "id">) {
    const { waiting, refusal, draft } = stored();
    const isUndo = change.action === "undo";
    const version = isUndo
      ? pad?.version
      : change.action === "add"
        ? undefined
        : (draft.version ?? pad?.version);
    const fresh = { ...change, id: randomId(), version };
    save({
      draft: isUndo && draft.hand === undefined ? draft : NOTHING_UNSENT.draft,
      refusal: "",
      waiting: refusal ? [fresh, ...waiting] : [...waiting, fresh],
    });
    wake.current();
  }

  return {
    ...unsent,
    pad,
    outage,
    send,
    // A refusal that this tab has not shown yet has put its hand in the draft, which a tap must not replace.
    setDraft: (draft) => save(stored().refusal === unsent.refusal ? { draft } : {}),
    startOver: (draft = NOTHING_UNSENT.draft) => save({ draft, refusal: "" }),
  };
}
