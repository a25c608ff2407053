import { useLocation } from "wouter-preact";
import type { PadState } from "../transport/schema";
import { leaveResult, type ReturnAddress } from "./returnAddress";

interface Props {
  pad: PadState;
  address: ReturnAddress;
  /** Why the totals are not to be trusted just now. */
  holdUp?: string;
}

/** Takes the totals back to the page that began the pad, which checks and sends them. */
export function SendResult({ pad: { id, scores, sweeps, is_over: isOver, hands }, address, holdUp }: Props) {
  const [, navigate] = useLocation();
  if (!hands.length) return null;
  function send() {
    leaveResult(address.path, { pad: id, scores, sweeps });
    navigate(address.path);
  }
  return (
    <section class="paper entry" aria-labelledby="send-result">
      <h2 id="send-result">{isOver ? "That is the result" : "Has time been called?"}</h2>
      <p class="remark">{holdUp || "You will see the scores once more before they go."}</p>
      <div class="pad-actions">
        <button class={isOver ? "primary" : undefined} disabled={Boolean(holdUp)} onClick={send}>
          Send to the organiser
        </button>
      </div>
    </section>
  );
}
