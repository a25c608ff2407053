import type { ShownAdjustment, Standings } from "../../transport/schema";
import { formatSigned } from "../../ui/format";
import { Adjustments } from "../parts/Adjustments";
import { StandingsTable } from "../parts/StandingsTable";
import { cardPath } from "../paths";
import type { Desk } from "./useDesk";
import { useSearch } from "./useSearch";

export function StandingsPanel({ desk, standings }: { desk: Desk; standings: Standings }) {
  const { id, adjustments, hides_standings } = desk.state;
  const { box, shown, foot } = useSearch(`${id}.standings`, standings.rows);
  // The switch shows what was chosen, even while that is on its way.
  const chosen = desk.waiting.map(({ action }) => action.hides_standings).filter((each) => each != null);
  const hide = (hides: boolean) =>
    desk.act(
      { kind: "display", hides_standings: hides },
      hides ? "Only you can see the standings." : "Everyone can see the standings.",
    );
  return (
    <section class="paper desk-panel" aria-labelledby="desk-standings">
      <h2 id="desk-standings">Standings</h2>
      <label class="field">
        <span>Hide the standings from the hall</span>
        <input
          type="checkbox"
          role="switch"
          checked={chosen.at(-1) ?? hides_standings}
          onChange={({ currentTarget }) => hide(currentTarget.checked)}
        />
      </label>
      {box}
      <div class="desk-wide" data-scrolls-sideways>
        <StandingsTable
          standings={{ ...standings, rows: shown }}
          pathOf={(entrant) => cardPath(id, entrant)}
        />
      </div>
      {foot}
      <TakeBackList desk={desk} adjustments={adjustments} />
    </section>
  );
}

/** Lists penalties and bonuses, each with a button that takes it back. */
export function TakeBackList({ desk, adjustments }: { desk: Desk; adjustments: ShownAdjustment[] }) {
  function button({ name, ...adjustment }: ShownAdjustment) {
    const asked = `Take back ${formatSigned(adjustment.points)} for ${name}`;
    return (
      <button aria-label={asked} onClick={() => desk.act({ kind: "cancel", ...adjustment }, `${asked}.`)}>
        Take back
      </button>
    );
  }
  return <Adjustments adjustments={adjustments} beside={button} />;
}
