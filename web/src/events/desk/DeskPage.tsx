import { Link } from "wouter-preact";
import { eventPath, ROUTES } from "../../routing/paths";
import "../../styles/events/desk.css";
import "../../styles/events/desk-round.css";
import { Notice, Outage, Problem } from "../../ui/Notice";
import { useEvent } from "../live/useEvent";
import { NotShown } from "../parts/NotShown";
import { DeskScreen } from "./DeskScreen";
import { useOrganiserToken } from "./useOrganiserToken";

/** This is the organiser's page, from which a whole event is run. */
export function DeskPage({ id }: { id: string }) {
  const { token, isChecking, outage, refusal } = useOrganiserToken(id);
  if (token) return <WithToken key={token} {...{ id, token, refusal }} />;
  if (!isChecking) return <NotOrganiser id={id} reason={refusal} />;
  return (
    <Notice title="Checking the organiser's link">
      <Outage>{outage && `${outage} Trying again…`}</Outage>
    </Notice>
  );
}

function WithToken({ id, token, refusal }: { id: string; token: string; refusal: string }) {
  const live = useEvent(id, token);
  const { state, fault } = live;
  if (fault?.kind === "wrong-token") return <NotOrganiser id={id} reason={refusal} />;
  if (!state?.organiser) return <NotShown live={live} />;
  const warning = refusal && `${refusal} This device is still the organiser's.`;
  return <DeskScreen {...{ token, live, state, warning }} organiser={state.organiser} />;
}

function NotOrganiser({ id, reason }: { id: string; reason: string }) {
  return (
    <Notice title="This page is the organiser's">
      <Problem>{reason}</Problem>
      <p>It opens on the device that began the event, or with the organiser's link from that device.</p>
      <Link class="button primary" href={eventPath(id)}>
        Find your table and your score
      </Link>
      <Link class="button" href={ROUTES.events}>
        Drives and tournaments
      </Link>
    </Notice>
  );
}
