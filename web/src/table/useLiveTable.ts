import { useEffect, useMemo, useState } from "preact/hooks";
import { follow } from "../api/live";
import type { State } from "../api/types";
import type { Frame } from "./frames";
import { Pacer } from "./Pacer";

export interface LiveTable {
  /** What is on show, which may be some moves behind `latest`. */
  frame?: Frame;
  latest?: State;
  online: boolean;
  /** The code that the server closed the socket with, if it will not have this viewer. */
  refused?: number;
  pacer: Pacer;
  receive: (state: State) => void;
}

export function useLiveTable(id: string, token: string | undefined): LiveTable {
  const [frame, setFrame] = useState<Frame>();
  const [latest, setLatest] = useState<State>();
  const [online, setOnline] = useState(true);
  const [refused, setRefused] = useState<number>();
  const pacer = useMemo(() => new Pacer(setFrame), []);

  function receive(state: State) {
    setLatest((known) => (known && known.version > state.version ? known : state));
    pacer.add(state);
  }

  useEffect(() => {
    const stop = follow(id, token, { onState: receive, onOnline: setOnline, onRefused: setRefused });
    return () => {
      stop();
      pacer.stop();
    };
  }, []);

  return { frame, latest, online, refused, pacer, receive };
}
