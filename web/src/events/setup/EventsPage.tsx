import { Link } from "wouter-preact";
import { joinFacts } from "../../listing/wording";
import { OfflineReadiness } from "../../offline/AppStatus";
import { IS_STATIC_SITE } from "../../platform/build";
import { ROUTES } from "../../routing/paths";
import { goTo } from "../../routing/router";
import { useSheet } from "../../routing/useSheet";
import { useTitle } from "../../routing/useTitle";
import { deleteEvent } from "../../storage/deleteEvent";
import { saveEventTicket, type EventTicket } from "../../storage/eventTickets";
import "../../styles/events/setup.css";
import { transport } from "../../transport";
import type { Catalogue } from "../../transport/schema";
import { Confirm } from "../../ui/Confirm";
import { Problem } from "../../ui/Notice";
import { useAction } from "../../ui/useAction";
import { deskPath, NEW_EVENT, SEASON } from "../paths";
import { eventFacts, eventTitle } from "./eventFacts";
import { FileButton } from "./FileButton";
import { ownEvents } from "./plan";

async function openSaved(file: File) {
  const { id, token } = await transport.openEventFile(file);
  saveEventTicket(id, { token, isFromFile: true });
  goTo(deskPath(id));
}

const stageOf = ({ isOver, stage }: EventTicket) => (isOver ? "Finished" : stage);

export function EventsPage({ catalogue }: { catalogue: Catalogue }) {
  const [forgetting, setForgetting] = useSheet<string>("forget event");
  const [runOpening, openingProblem, isOpening] = useAction();
  const [runForgetting, forgettingProblem] = useAction();
  const events = ownEvents();
  const doomed = events.find(([id]) => id === forgetting);
  const gameOf = ({ game }: EventTicket) => catalogue.games.find(({ name }) => name === game)?.title;
  useTitle("Drives and tournaments");
  return (
    <div class="page event-setup">
      <header class="masthead">
        <div>
          <h1>Drives and tournaments</h1>
        </div>
        <Link class="button quiet" href={ROUTES.home}>
          Home
        </Link>
      </header>
      <main>
        <section class="paper">
          <p>
            Run a Whist drive or a Bid Whist tournament with real cards. Oddtrick seats everyone, tells them
            where to go next, and adds up the scores.
          </p>
          <div class="setup-buttons">
            <Link class="button primary" href={NEW_EVENT}>
              Set up a new one
            </Link>
            <FileButton accept=".json,application/json" onFile={(file) => runOpening(() => openSaved(file))}>
              {isOpening ? "Opening the file…" : "Open a saved event"}
            </FileButton>
          </div>
          <Problem>{openingProblem}</Problem>
          {IS_STATIC_SITE && <OfflineReadiness />}
        </section>
        <section class="paper" aria-labelledby="own-events">
          <div class="setup-head">
            <h2 id="own-events">Your evenings</h2>
            <Link class="button" href={SEASON}>
              Season’s table
            </Link>
          </div>
          {!events.length && <p>None yet. Those that you run from this browser will be listed here.</p>}
          <Problem>{forgettingProblem}</Problem>
          <ul class="setup-events">
            {events.map(([id, ticket]) => (
              <li key={id}>
                <Link href={deskPath(id)}>
                  <b dir="auto">{eventTitle(ticket)}</b> <span>{stageOf(ticket)}</span>{" "}
                  <small>{joinFacts(gameOf(ticket), eventFacts(ticket))}</small>
                </Link>
                <button
                  class="quiet"
                  aria-label={`Forget ${eventTitle(ticket)}, ${eventFacts(ticket)}`}
                  onClick={() => setForgetting(id)}
                >
                  Forget
                </button>
              </li>
            ))}
          </ul>
        </section>
      </main>
      {doomed && (
        <Confirm
          title="Forget this evening?"
          action="Forget it"
          onClose={() => setForgetting(undefined)}
          onConfirm={() => runForgetting(() => deleteEvent(doomed[0]))}
        >
          <p>
            <b dir="auto">{eventTitle(doomed[1])}</b> · {joinFacts(eventFacts(doomed[1]), stageOf(doomed[1]))}
          </p>
          <p>
            {IS_STATIC_SITE
              ? "Its names and all its results will be deleted from this device, and cannot be brought back."
              : "This browser will no longer be able to run it or correct it, and any result that is still " +
                "waiting to be sent will be lost. Anyone with its link can still see the results."}
          </p>
          <p>To keep a copy, open it and save it as a file first.</p>
        </Confirm>
      )}
    </div>
  );
}
