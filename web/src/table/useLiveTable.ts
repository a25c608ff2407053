import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { follow } from "../api/live";
import type { State } from "../api/types";
import { useSettings } from "../settings";
import type { Frame } from "./frames";
import { Pacer } from "./Pacer";

export interface LiveTable {
  /** What is on show, which may be some moves behind `latest`. */
  frame?: Frame;
  latest?: State;
  /** Why the socket is down, or "". */
  trouble: string;
  /** The code that the server closed the socket with, if it will not have this viewer. */
  refused?: number;
  pacer: Pacer;
  receive: (state: State) => void;
}

export function useLiveTable(id: string, token: string | undefined): LiveTable {
  const [frame, setFrame] = useState<Frame>();
  const [latest, setLatest] = useState<State>();
  const [trouble, setTrouble] = useState("");
  const [refused, setRefused] = useState<number>();
  const pacer = useMemo(() => new Pacer(setFrame), []);

  function receive(state: State) {
    setLatest((known) => {
      if (!known || known.version < state.version) return state;
      return known.version > state.version ? known : { ...state, count: state.count ?? known.count };
    });
    pacer.add(state);
  }

  // Asking for the count takes a new socket, so once asked for it stays.
  const wantsCount = useRef(false);
  if (useSettings().showCount) wantsCount.current = true;
  const listener = { onState: receive, onTrouble: setTrouble, onRefused: setRefused };
  useEffect(() => follow(id, token, listener, wantsCount.current), [wantsCount.current]);
  useEffect(() => () => pacer.stop(), []);

  return { frame, latest, trouble, refused, pacer, receive };
}
