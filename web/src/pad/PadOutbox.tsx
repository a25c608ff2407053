import { useEffect } from "preact/hooks";
import { Link, useLocation, useRoute } from "wouter-preact";
import { padPath, ROUTES } from "../routing/paths";
import { padTickets } from "../storage/tickets";
import { connectionTo } from "./connection";
import { padsWithWaiting, waitingFor } from "./outbox";
import { useOutbox } from "./useOutbox";
import { countWaiting, SENT } from "./wording";

/** A tab looks this often for changes that another tab left behind when it closed. */
const LOOK_MS = 3000;

/** Sends every pad's waiting changes, whichever page is open, and says so while some wait or are refused. */
export function PadOutbox() {
  const [path] = useLocation();
  const [isAtTable] = useRoute(ROUTES.table);
  useOutbox();
  useEffect(() => {
    const start = () => padsWithWaiting().forEach((id) => connectionTo(id).start());
    const wake = () => padsWithWaiting().forEach((id) => connectionTo(id).wake());
    const timer = setInterval(start, LOOK_MS);
    addEventListener("online", wake);
    start();
    return () => {
      clearInterval(timer);
      removeEventListener("online", wake);
    };
  }, []);

  // A table needs the whole screen, and a pad's own page has more to say.
  const pads = isAtTable ? [] : padsWithWaiting().filter((id) => padTickets()[id]?.token);
  const lines = pads.flatMap((id) => {
    const waiting = waitingFor(id);
    const refusal = waiting[0]?.refusal;
    if (path === padPath(id) || !waiting.length || !(refusal || connectionTo(id).outage)) return [];
    const news = refusal
      ? `Your score pad has ${countWaiting(waiting)} that it could not take. ${refusal}`
      : `Your score pad has ${countWaiting(waiting)} waiting to be ${SENT}.`;
    return (
      <p key={id} role="status">
        {news} <Link href={padPath(id)}>Open the pad</Link>
      </p>
    );
  });
  return lines.length ? (
    <aside class="pad-outbox" aria-label="Score pads">
      {lines}
    </aside>
  ) : null;
}
