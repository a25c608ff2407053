import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { reasonFor, sendMove, type Refusal } from "../api/http";
import type { State } from "../api/types";
import { isCard } from "../cards/names";
import { withCardPlayed } from "./frames";

interface Sent {
  from: State;
  move: string;
}

/** Sends the viewer's moves, one at a time. A card is on the table before the server has answered. */
export function useMoves(
  shown: State,
  token: string | undefined,
  receive: (state: State) => void,
  say: (message: string) => void,
): { state: State; play: (move: string) => void } {
  const [sent, setSent] = useState<Sent>();
  // State changes only at the next render, which a second click can beat.
  const sentFrom = useRef<State>();
  const leaving = useMemo(() => new AbortController(), []);
  useEffect(() => () => leaving.abort(), []);

  function play(move: string) {
    if (sentFrom.current === shown) return;
    sentFrom.current = shown;
    setSent({ from: shown, move });
    say("");
    const explain = (error: Refusal) =>
      say(`${error.status ? error.message : "No answer yet."} Your move will be sent again.`);
    sendMove(shown, move, token, explain, leaving.signal).then(
      (state) => {
        say("");
        receive(state);
      },
      (error: unknown) => {
        sentFrom.current = undefined;
        setSent(undefined);
        say(reasonFor(error));
      },
    );
  }

  const state = useMemo(() => {
    if (sent?.from !== shown || shown.seat === null) return shown;
    return isCard(sent.move) ? withCardPlayed(shown, shown.seat, sent.move) : { ...shown, legal_moves: [] };
  }, [sent, shown]);
  return { state, play };
}
