import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isCard } from "../cards/names";
import { errorMessage, type RequestError } from "../transport/errors";
import type { State } from "../transport/schema";
import { withCardPlayed } from "./frames";
import { sendMove } from "./sendMove";

interface Sent {
  from: State;
  move: string;
}

const LONGEST_FRAME_MS = 100;

/** Waits for the next frame to be drawn. A hidden page draws none, so the wait has a limit. */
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
  showMessage: (message: string) => void,
): { state: State; play: (move: string) => void; delayNotice: string } {
  const [delay, setDelay] = useState<{ from: State; reason: string }>();
  const [sent, setSent] = useState<Sent>();
  // State changes only at the next render, which a second click can beat.
  const sentFrom = useRef<State>();
  const unmounted = useMemo(() => new AbortController(), []);
  useEffect(() => () => unmounted.abort(), []);

  function play(move: string) {
    if (sentFrom.current === shown) return;
    sentFrom.current = shown;
    setSent({ from: shown, move });
    showMessage("");
    const explain = (error: RequestError) =>
      setDelay({ from: shown, reason: error.kind === "no-answer" ? "No answer yet." : error.reason });
    // The server is often on this machine, where it and its bots would take the processor from that frame.
    frameDrawn()
      .then(() => sendMove(shown, move, token, explain, unmounted.signal))
      .then(receive, (error: unknown) => {
        sentFrom.current = undefined;
        setSent(undefined);
        setDelay(undefined);
        showMessage(errorMessage(error));
      });
  }

  const state = useMemo(() => {
    if (sent?.from !== shown || shown.seat === null) return shown;
    return isCard(sent.move) ? withCardPlayed(shown, shown.seat, sent.move) : { ...shown, legal_moves: [] };
  }, [sent, shown]);
  // The live feed may show that the move was stored before any answer does.
  const isDelayed = delay?.from === shown;
  return { state, play, delayNotice: isDelayed ? `${delay.reason} Your move will be sent again.` : "" };
}
