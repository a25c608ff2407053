import { Link } from "wouter-preact";
import { NotHere } from "../device/NotHere";
import { IS_STATIC_SITE } from "../platform/build";
import { useSheet } from "../routing/useSheet";
import { Confirm } from "../ui/Confirm";
import { Notice } from "../ui/Notice";
import { removeWaiting } from "./outbox";
import type { LivePad } from "./usePad";
import { WaitingList } from "./WaitingList";
import { countWaiting, SENT } from "./wording";

/** Says why a pad cannot be shown, and shows what this browser is keeping for it. */
export function PadUnavailable({ live: { connection, waiting } }: { live: LivePad }) {
  const [sheet, setSheet] = useSheet<"discard">("unavailable pad");
  const { id, pad, fault, outage } = connection;
  const isStuck = Boolean(fault) && waiting.length > 0;
  if (IS_STATIC_SITE && fault && connection.isMissing && !isStuck) return <NotHere what="pad" />;
  return (
    <Notice title="Score pad">
      <p role="status">{fault || (outage && `${outage} Trying again…`)}</p>
      {(fault || outage) && waiting.length > 0 && (
        <div>
          <p>
            {countWaiting(waiting)} kept here, to be {SENT}:
          </p>
          <WaitingList pad={pad} waiting={waiting} />
        </div>
      )}
      <div class="pad-actions">
        <Link class="button" href="/">
          Home
        </Link>
        {fault && <button onClick={() => connection.tryAgain()}>Try again</button>}
        {isStuck && <button onClick={() => setSheet("discard")}>Discard what is kept</button>}
      </div>
      {isStuck && sheet && (
        <Confirm
          title="Discard what is kept?"
          action="Discard"
          onConfirm={() => waiting.forEach(({ change }) => removeWaiting(id, change))}
          onClose={() => setSheet(undefined)}
        >
          <p>The {countWaiting(waiting)} that the pad never stored will be lost, even if it is restored.</p>
        </Confirm>
      )}
    </Notice>
  );
}
