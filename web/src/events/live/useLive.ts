import { useEffect, useRef, useState } from "preact/hooks";
import { IS_STATIC_SITE } from "../../platform/build";
import { loadStored, saveStored } from "../../storage/local";
import { errorReason, failedWith, type RequestError } from "../../transport/errors";
import { retryAfterMs, retryDelay } from "../../transport/retry";

export interface Live<State> {
  state?: State;
  /** When `state` was heard, by `Date.now`. A clock counts down from then. */
  heardAt: number;
  /** Why the event cannot be reached just now. */
  outage: string;
  /** Why asking again would not help: it is gone or damaged, or the token is wrong. */
  fault?: RequestError;
}

export interface Following<State> {
  /** Says what is followed. Another key begins afresh. */
  key: string;
  /** Fetches the state. It is given the version that was heard last, unless the connection has just come back. */
  ask: (after?: number) => Promise<State>;
  /** The pause between answers. It can be short where `ask` itself waits for a change. */
  pauseMs: number;
  /** The stored key under which the last state is kept, so that the page opens again with no signal. */
  keptAs?: string;
}

export const outageFrom = (error: unknown) =>
  failedWith(error, "no-answer") && !IS_STATIC_SITE ? "Offline." : errorReason(error);

/** Keeps a state fresh through any outage. `receive` takes one that came in answer to something else. */
export function useLive<State extends { version: number }>({ key, ask, pauseMs, keptAs }: Following<State>) {
  const slot = IS_STATIC_SITE ? undefined : keptAs;
  const [live, setLive] = useState<Live<State>>(() => {
    const kept = slot ? loadStored<{ key?: string; state?: State; heardAt?: number }>(slot, {}) : {};
    return kept.key === key ? { state: kept.state, heardAt: kept.heardAt ?? 0, outage: "" } : NOTHING;
  });
  const latest = useRef<State>();

  function show(state: State) {
    const heardAt = Date.now();
    if (slot && state.version !== latest.current?.version) saveStored(slot, { key, state, heardAt });
    latest.current = state;
    setLive({ state, heardAt, outage: "" });
  }
  const receive = (state: State) => void (state.version >= (latest.current?.version ?? 0) && show(state));

  useEffect(() => {
    let isFollowing = true;
    let wake = () => {};
    async function follow() {
      for (let failures = 0; isFollowing;) {
        let wait = pauseMs;
        const before = latest.current;
        try {
          const state = await ask(failures ? undefined : before?.version);
          if (!isFollowing) return;
          // With nothing heard meanwhile, a lower version is no late answer: the database was put back.
          if (latest.current === before) show(state);
          else receive(state);
          failures = 0;
        } catch (error) {
          if (!isFollowing) return;
          if (failedWith(error, "not-found", "damaged", "wrong-token"))
            return setLive({ ...NOTHING, fault: error });
          setLive((was) => ({ ...was, outage: outageFrom(error) }));
          wait = retryDelay(failures++, retryAfterMs(error));
        }
        await new Promise<void>((resume) => setTimeout((wake = resume), wait));
      }
    }
    const wakeUp = () => wake();
    addEventListener("online", wakeUp);
    document.addEventListener("visibilitychange", wakeUp);
    void follow();
    return () => {
      isFollowing = false;
      latest.current = undefined;
      removeEventListener("online", wakeUp);
      document.removeEventListener("visibilitychange", wakeUp);
    };
  }, [key]);

  return { ...live, receive };
}

const NOTHING = { heardAt: 0, outage: "" };
