import { useEffect, useRef, useState } from "preact/hooks";
import { askedWait, changePad, getPad, randomId, reasonFor, Refusal } from "../api/http";
import { retryDelay, withoutAdvice } from "../api/retrying";
import { recall, remember } from "../storage";
import { draftOf, type Draft } from "./draft";
import type { Pad, PadChange } from "./types";

const POLL_MS = 2000;

/** What this browser has for a pad that the server has not: it outlasts a reload or a lost connection. */
interface Unsent {
  draft: Draft;
  waiting: PadChange[];
  /** Why the change now back in `draft` was refused. Those behind it wait until it is put right. */
  refusal: string;
}

const NOTHING: Unsent = { draft: { answers: {} }, waiting: [], refusal: "" };

export interface LivePad extends Unsent {
  pad?: Pad;
  /** Why the pad cannot be reached. */
  trouble: string;
  setDraft: (draft: Draft) => void;
  send: (change: Omit<PadChange, "id">) => void;
  startOver: (draft?: Draft) => void;
}

export function usePad(id: string, token?: string): LivePad {
  const stored = () => (token ? recall(`pad.${id}`, NOTHING) : NOTHING);
  const [pad, setPad] = useState<Pad>();
  const [unsent, setUnsent] = useState(stored);
  const [trouble, setTrouble] = useState("");
  const failures = useRef(0);
  const wake = useRef(() => {});

  function keep(changes: Partial<Unsent>) {
    remember(`pad.${id}`, { ...stored(), ...changes });
    setUnsent(stored());
  }

  /** Sends the oldest change, or else looks for news. Returns how long to wait before the next exchange. */
  async function exchange(): Promise<number> {
    const change = stored().refusal ? undefined : stored().waiting[0];
    const others = () => stored().waiting.filter((other) => other.id !== change?.id);
    try {
      setPad(await (change ? changePad(id, change, token) : getPad(id)));
      setTrouble("");
      if (change) keep({ waiting: others() });
      failures.current = 0;
      return change ? 0 : POLL_MS;
    } catch (error) {
      const isFinal = error instanceof Refusal && [409, 422].includes(error.status);
      if (!change || !isFinal)
        setTrouble(error instanceof Refusal && !error.status ? "Offline." : withoutAdvice(reasonFor(error)));
      else if (change.entry)
        keep({ waiting: others(), refusal: reasonFor(error), draft: draftOf(change.entry, change.hand) });
      else keep({ waiting: others(), refusal: reasonFor(error) });
      return change && isFinal ? 0 : retryDelay(failures.current++, askedWait(error));
    }
  }

  useEffect(() => {
    let isOpen = true;
    void (async () => {
      while (isOpen) {
        const woken = new Promise<void>((resume) => (wake.current = resume));
        const wait = await exchange();
        setUnsent(stored()); // another tab may have sent what was waiting
        if (wait) await Promise.race([woken, new Promise((resume) => setTimeout(resume, wait))]);
      }
    })();
    return () => void (isOpen = false);
  }, []);

  function send(change: Omit<PadChange, "id">) {
    const { waiting, refusal, draft } = stored();
    const isUndo = change.action === "undo";
    const version = isUndo
      ? pad?.version
      : change.action === "add"
        ? undefined
        : (draft.version ?? pad?.version);
    const fresh = { ...change, id: randomId(), version };
    keep({
      draft: isUndo && draft.hand === undefined ? draft : NOTHING.draft,
      refusal: "",
      waiting: refusal ? [fresh, ...waiting] : [...waiting, fresh],
    });
    wake.current();
  }

  return {
    ...unsent,
    pad,
    trouble,
    send,
    // A refusal that this tab has not shown yet has put its hand in the draft, which a tap must not replace.
    setDraft: (draft) => keep(stored().refusal === unsent.refusal ? { draft } : {}),
    startOver: (draft = NOTHING.draft) => keep({ draft, refusal: "" }),
  };
}
