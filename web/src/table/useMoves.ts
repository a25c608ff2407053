import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isCard } from "../cards/names";
import { IS_STATIC_SITE } from "../platform/build";
import { errorMessage, type RequestError } from "../transport/errors";
import type { State } from "../transport/schema";
import { withCardPlayed } from "./frames";
import { sendMove } from "./sendMove";

interface Sent {
  from: State;
  move: string;
  /** This is the version that the server's answer had, once it has come. */
  storedAt?: number;
}

/**
 * Tells whether `shown` is from before a move that has been sent. Its version may be later than the one that the
 * move was made at, since a friend's phrase, name or `ready` changes the table but not the position.
 */
function isStillToCome(sent: Sent | undefined, shown: State): boolean {
  if (!sent) return false;
  const [then, now] = [sent.from.view, shown.view];
  const isSamePosition = then.hand_number === now.hand_number && then.moves.length === now.moves.length;
  return isSamePosition && shown.version < (sent.storedAt ?? Infinity);
}

const WILL_RETRY = IS_STATIC_SITE ? "Your move is not made yet." : "Your move will be sent again.";
const LONGEST_FRAME_MS = 100;

/** Waits for the next frame to be drawn. A hidden page draws none, so the wait has a limit. */
const frameDrawn = () =>
  new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, document.hidden ? 0 : LONGEST_FRAME_MS);
  });

/**
 * Sends the viewer's moves, one at a time. A card is on the table before a server has answered. On the static site,
 * where closing the tab would lose it, it stays in the hand until it is stored.
 */
export function useMoves(
  shown: State,
  token: string | undefined,
  receive: (state: State) => void,
  showMessage: (message: string) => void,
): { state: State; play: (move: string) => void; delayNotice: string } {
  const [delay, setDelay] = useState<{ of: Sent; reason: string }>();
  const [sent, setSent] = useState<Sent>();
  // State changes only at the next render, which a second click can beat.
  const lastSent = useRef<Sent>();
  const unmounted = useMemo(() => new AbortController(), []);
  useEffect(() => () => unmounted.abort(), []);

  function play(move: string) {
    if (isStillToCome(lastSent.current, shown)) return;
    const sending: Sent = { from: shown, move };
    setSent((lastSent.current = sending));
    showMessage("");
    const explain = (error: RequestError) =>
      setDelay({ of: sending, reason: error.kind === "no-answer" ? "No answer yet." : error.reason });
    // The server is often on this machine, where it and its bots would take the processor from that frame.
    (IS_STATIC_SITE ? Promise.resolve() : frameDrawn())
      .then(() => sendMove(shown, move, token, explain, unmounted.signal))
      .then(
        (answer) => {
          if (lastSent.current === sending)
            setSent((lastSent.current = { ...sending, storedAt: answer.version }));
          receive(answer);
        },
        (error: unknown) => {
          if (lastSent.current === sending) setSent((lastSent.current = undefined));
          showMessage(errorMessage(error));
        },
      );
  }

  const pending = isStillToCome(sent, shown) ? sent?.move : undefined;
  const state = useMemo(() => {
    if (pending === undefined || shown.seat === null) return shown;
    return isCard(pending) && !IS_STATIC_SITE
      ? withCardPlayed(shown, shown.seat, pending)
      : { ...shown, legal_moves: [] };
  }, [pending, shown]);
  // The live feed may show that the move was stored before any answer does.
  const isDelayed =
    pending !== undefined && delay !== undefined && delay.of === sent && shown.legal_moves.length > 0;
  return { state, play, delayNotice: isDelayed ? `${delay.reason} ${WILL_RETRY}` : "" };
}
