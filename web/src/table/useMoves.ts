import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { reasonFor, sendMove, type Refusal } from "../api/http";
import { withoutAdvice } from "../api/retrying";
import type { State } from "../api/types";
import { isCard } from "../cards/names";
import { withCardPlayed } from "./frames";

interface Sent {
  from: State;
  move: string;
}

const LONGEST_FRAME_MS = 100;

/** A hidden page draws no frames, so the wait has a limit. */
const frameDrawn = () =>
  new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, document.hidden ? 0 : LONGEST_FRAME_MS);
  });

/** Sends the viewer's moves, one at a time. A card is on the table before the server has answered. */
export function useMoves(
  shown: State,
  token: string | undefined,
  receive: (state: State) => void,
  say: (message: string) => void,
): { state: State; play: (move: string) => void; holdUp: string } {
  const [holdUp, setHoldUp] = useState<{ from: State; reason: string }>();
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
      setHoldUp({ from: shown, reason: error.status ? withoutAdvice(error.message) : "No answer yet." });
    // The server is often on this machine, where it and its bots would take the processor from that frame.
    frameDrawn()
      .then(() => sendMove(shown, move, token, explain, leaving.signal))
      .then(receive, (error: unknown) => {
        sentFrom.current = undefined;
        setSent(undefined);
        setHoldUp(undefined);
        say(reasonFor(error));
      });
  }

  const state = useMemo(() => {
    if (sent?.from !== shown || shown.seat === null) return shown;
    return isCard(sent.move) ? withCardPlayed(shown, shown.seat, sent.move) : { ...shown, legal_moves: [] };
  }, [sent, shown]);
  // The socket may show that the move was stored before any answer does.
  const isHeldUp = holdUp?.from === shown;
  return { state, play, holdUp: isHeldUp ? `${holdUp.reason} Your move will be sent again.` : "" };
}
