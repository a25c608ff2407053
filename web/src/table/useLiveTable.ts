import { useEffect, useMemo, useState } from "preact/hooks";
import { follow } from "../api/live";
import type { State } from "../api/types";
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
    setLatest((known) => (known && known.version > state.version ? known : state));
    pacer.add(state);
  }

  useEffect(() => {
    const stop = follow(id, token, { onState: receive, onTrouble: setTrouble, onRefused: setRefused });
    return () => {
      stop();
      pacer.stop();
    };
  }, []);

  return { frame, latest, trouble, refused, pacer, receive };
}
