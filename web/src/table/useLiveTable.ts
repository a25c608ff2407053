import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useSettings } from "../settings/settings";
import { transport } from "../transport";
import type { FollowRefusal } from "../transport/interface";
import type { State } from "../transport/schema";
import type { Frame } from "./frames";
import { Pacer } from "./Pacer";

export interface LiveTable {
  /** What is on show, which may be some moves behind `latest`. */
  frame?: Frame;
  latest?: State;
  /** Why the table cannot be followed just now, or "". */
  outage: string;
  /** Why this viewer can never follow the table, if that is so. */
  refused?: FollowRefusal;
  pacer: Pacer;
  receive: (state: State) => void;
}

/**
 * Follows a table, and gives both its latest state and the frame to show. If the table has been restored to an
 * earlier version, `onRestored` must start the page afresh, since all else takes an earlier state for a late one.
 */
export function useLiveTable(id: string, token: string | undefined, onRestored: () => void): LiveTable {
  const [frame, setFrame] = useState<Frame>();
  const [latest, setLatest] = useState<State>();
  const [outage, setOutage] = useState("");
  const [refused, setRefused] = useState<FollowRefusal>();
  const pacer = useMemo(() => new Pacer(setFrame), []);

  // The feed comes in order, but may be behind the answer to a move. After an outage it begins from the latest.
  const versions = useMemo(() => ({ known: 0, fed: 0 }), []);

  function onState(state: State) {
    if (state.version < versions.fed) return onRestored();
    versions.fed = state.version;
    receive(state);
  }

  function onOutage(reason: string) {
    if (reason) versions.fed = versions.known;
    setOutage(reason);
  }

  function receive(state: State) {
    versions.known = Math.max(versions.known, state.version);
    setLatest((known) => {
      if (!known || known.version < state.version) return state;
      return known.version > state.version ? known : { ...state, count: state.count ?? known.count };
    });
    pacer.add(state);
  }

  // Asking for the count means following the table afresh, so once asked for it stays.
  const wantsCount = useRef(false);
  if (useSettings().showCount) wantsCount.current = true;
  const listener = { onState, onOutage, onRefused: setRefused };
  useEffect(
    () => transport.followTable(id, { token, count: wantsCount.current }, listener),
    [wantsCount.current],
  );
  useEffect(() => () => pacer.stop(), []);

  return { frame, latest, outage, refused, pacer, receive };
}
