import { Link } from "wouter-preact";
import { IS_STATIC_SITE } from "../../platform/build";
import { ROUTES } from "../../routing/paths";
import { useTitle } from "../../routing/useTitle";
import { useDraft } from "../../storage/drafts";
import { eventTickets } from "../../storage/eventTickets";
import { transport } from "../../transport";
import type { EventState, Standings } from "../../transport/schema";
import { useOutbox, type Unsent } from "../live/outbox";
import { useLive } from "../live/useLive";
import { Adjustments } from "../parts/Adjustments";
import { NotShown } from "../parts/NotShown";
import { PrizeList } from "../parts/PrizeList";
import { Provisional } from "../parts/Provisional";
import { isFinal } from "../parts/results";
import { StandingsTable } from "../parts/StandingsTable";
import { Trumps } from "../parts/Trumps";
import { cardPath, deskPath, hallPath } from "../paths";
import { NameSearch } from "./NameSearch";
import { PhonePage } from "./PhonePage";
import { whileSeen } from "./whileSeen";

/** The whole event is large, and hundreds of phones may want it. Where each person sits comes from their card. */
const POLL_MS = IS_STATIC_SITE ? 2000 : 20_000;
const FIRST_ROWS = 40;

export function LookupPage({ id }: { id: string }) {
  const live = useLive({ key: id, ask: whileSeen(() => transport.getEvent(id)), pauseMs: POLL_MS });
  const { unsent } = useOutbox(id);
  return live.state ? (
    <Lookup state={live.state} outage={live.outage} unsent={unsent} />
  ) : (
    <NotShown live={live} />
  );
}

function Lookup({ state, outage, unsent }: { state: EventState; outage: string; unsent: Unsent[] }) {
  const { id, title, current, standings, prizes, adjustments } = state;
  useTitle(title);
  return (
    <PhonePage
      {...{ title, outage, unsent }}
      subtitle={`${state.game_title} · ${current?.title ?? "Finished"}`}
      link={eventTickets()[id]?.token ? ["Organiser’s page", deskPath(id)] : ["Home", ROUTES.home]}
    >
      {current && current.trumps.length > 0 && (
        <p class="paper phone-trumps">
          Trumps: <Trumps trumps={current.trumps} />
        </p>
      )}
      {prizes.length > 0 && (
        <section class="paper">
          <h2>Prizes</h2>
          <Provisional event={state} />
          <PrizeList prizes={prizes} />
        </section>
      )}
      <NameSearch state={state} />
      {adjustments.length > 0 && (
        <div class="paper">
          <Adjustments adjustments={adjustments} />
        </div>
      )}
      <section class="paper">
        <h2 id="standings">{isFinal(state) ? "Final standings" : "Standings"}</h2>
        {standings ? (
          <Places {...{ id, standings }} />
        ) : (
          <p>The organiser is keeping the standings{state.is_over && " and the prizes"} hidden for now.</p>
        )}
      </section>
      <Link class="button quiet" href={hallPath(id)}>
        See every table on the hall screen
      </Link>
    </PhonePage>
  );
}

function Places({ id, standings }: { id: string; standings: Standings }) {
  const [showsAll, setShowsAll] = useDraft(`event all places ${id}`, false);
  const rows = showsAll ? standings.rows : standings.rows.slice(0, FIRST_ROWS);
  return (
    <>
      <div class="phone-standings" data-scrolls-sideways role="group" aria-labelledby="standings">
        <StandingsTable standings={{ ...standings, rows }} pathOf={(entrant) => cardPath(id, entrant)} />
      </div>
      {rows.length < standings.rows.length && (
        <div class="phone-actions">
          <button onClick={() => setShowsAll(true)}>Show all {standings.rows.length}</button>
        </div>
      )}
    </>
  );
}
