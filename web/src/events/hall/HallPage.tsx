import { Link } from "wouter-preact";
import { IS_STATIC_SITE } from "../../platform/build";
import { eventPath } from "../../routing/paths";
import { useTitle } from "../../routing/useTitle";
import { useDraft } from "../../storage/drafts";
import "../../styles/events/hall.css";
import type { EventState } from "../../transport/schema";
import { pluralize } from "../../ui/format";
import { useEvent } from "../live/useEvent";
import { NotShown } from "../parts/NotShown";
import { isFinal } from "../parts/results";
import { Trumps } from "../parts/Trumps";
import { FittedPages } from "./FittedPages";
import { HallClock } from "./HallClock";
import { LookupCode } from "./LookupCode";
import { HallPenalties, HallPrizes, HallStandings } from "./Scores";
import { ByName, ByTable } from "./Seating";
import { useFullScreen, useTurns, useWakeLock } from "./useProjector";
import { tableRanges } from "./wording";

/** With more tables than this, a name is found sooner in a list from A to Z. */
const MOST_BY_TABLE = 12;
/** With more than this, the tables take some of the standings' width for a second column. */
const MOST_IN_A_COLUMN = 6;

export function HallPage({ id }: { id: string }) {
  // It asks as anyone would, so that the organiser's own device does not show hidden standings to the room.
  const live = useEvent(id);
  useWakeLock();
  return live.state ? <Hall {...live} state={live.state} /> : <NotShown live={live} />;
}

function Hall({ state, heardAt, outage }: { state: EventState; heardAt: number; outage: string }) {
  const { id, current, standings, adjustments, clock } = state;
  const { turn, step, isPaused, setPaused } = useTurns(id, state.round);
  const [chosen, choose] = useDraft<boolean | null>(`hall by name ${id}`, null);
  const [isFull, toggleFull] = useFullScreen();
  useTitle(`Hall screen · ${state.title}`);

  const tables = current?.tables ?? [];
  const awaited = tables.filter(({ result }) => !result).map(({ table }) => table);
  const isByName = chosen ?? tables.length > MOST_BY_TABLE;
  const Seating = isByName ? ByName : ByTable;
  // Until the first result everyone is level, and the first seating needs the room.
  const hasStandings = standings && (state.round > 0 || awaited.length < tables.length);

  return (
    <main class="hall" data-awaited={awaited.length} data-round={state.round} data-turn={turn}>
      <header class="hall-top">
        <div class="hall-round">
          <p dir="auto">{state.title}</p>
          <h1>
            {current?.name ?? "Thank you for playing"}
            <small>{current?.title.slice(current.name.length)}</small>
          </h1>
        </div>
        {current && current.trumps.length > 0 && (
          <FittedPages class="hall-trumps paper" title="Trumps" turn={turn} shape={current.trumps.join()}>
            {current.trumps.flatMap((trump, hand) => [
              hand > 0 && ", ",
              <Trumps key={hand} trumps={[trump]} />,
            ])}
          </FittedPages>
        )}
        {clock && <HallClock {...{ clock, heardAt }} />}
        {!IS_STATIC_SITE && <LookupCode id={id} isOnline={!outage} />}
      </header>
      {current && <Awaited {...{ awaited, turn }} />}
      <div class="hall-body" data-is-big={tables.length > MOST_IN_A_COLUMN}>
        {current ? (
          // Those who did not reach a play-off are not resting.
          <Seating round={current.is_playoff ? { ...current, resting: [] } : current} turn={turn} />
        ) : state.is_provisional ? (
          <p class="hall-holding paper">The organiser is checking a result. The prizes will follow.</p>
        ) : standings ? (
          <HallPrizes prizes={state.prizes} turn={turn} />
        ) : (
          <p class="hall-holding paper">All the results are in. The organiser will announce the prizes.</p>
        )}
        {(hasStandings || adjustments.length > 0) && (
          <div class="hall-side">
            {hasStandings && <HallStandings {...{ standings, turn }} isFinal={isFinal(state)} />}
            {adjustments.length > 0 && <HallPenalties {...{ adjustments, turn }} />}
          </div>
        )}
      </div>
      <footer class="hall-foot">
        <p role="status">{outage && `⚠ ${outage} This may be out of date.`}</p>
        <div class="hall-paging">
          <button class="quiet" data-repeats onClick={() => step(-1)}>
            Previous page
          </button>
          <button class="quiet" onClick={() => setPaused(!isPaused)}>
            {isPaused ? "Resume pages" : "Pause pages"}
          </button>
          <button class="quiet" data-repeats onClick={() => step(1)}>
            Next page
          </button>
        </div>
        {current && (
          <button class="quiet" onClick={() => choose(!isByName)}>
            {isByName ? "List by table" : "List by name"}
          </button>
        )}
        <Link class="button quiet" href={eventPath(id)}>
          Find a name
        </Link>
        {document.fullscreenEnabled && (
          <button class="quiet" onClick={toggleFull}>
            {isFull ? "Leave full screen" : "Full screen"}
          </button>
        )}
      </footer>
    </main>
  );
}

function Awaited({ awaited, turn }: { awaited: number[]; turn: number }) {
  const list = tableRanges(awaited).join(", ");
  return (
    <FittedPages
      class="hall-awaited"
      title="Tables awaited"
      heading={<h2>Waiting for {pluralize(awaited.length, "table")}:</h2>}
      turn={turn}
      shape={list}
    >
      {list}
    </FittedPages>
  );
}
