import { Link } from "wouter-preact";
import { ROUTES } from "../../routing/paths";
import { Notice, Outage } from "../../ui/Notice";
import type { Live } from "../live/useLive";

/** Stands in for a page whose state has not come, and says why. */
export function NotShown({ live: { fault, outage } }: { live: Live<unknown> }) {
  return (
    <Notice title={fault ? "This cannot be opened" : "Opening the event"}>
      {fault ? <p>{fault.message}</p> : <Outage>{outage && `${outage} Trying again…`}</Outage>}
      {(fault || outage) && (
        <Link class="button" href={ROUTES.home}>
          Home
        </Link>
      )}
    </Notice>
  );
}
