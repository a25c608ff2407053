import type { EventPrize, ShownAdjustment, Standings } from "../../transport/schema";
import { Adjustments } from "../parts/Adjustments";
import { PrizeList } from "../parts/PrizeList";
import { FittedPages } from "./FittedPages";
import { widthFor } from "./wording";

/** Lists everyone's place. A second figure is shown only where the first is no total, and so leaves many level. */
export function HallStandings({ standings, isFinal, turn }: StandingsProps) {
  const { rows, columns } = standings;
  const title = isFinal ? "Final standings" : "Standings";
  const shown = columns.length > 2 ? 2 : 1;
  return (
    <FittedPages
      class="hall-standings"
      {...{ title, turn }}
      heading={
        <h2>
          {title} <small>{columns.slice(0, shown).join(", ")}</small>
        </h2>
      }
      columnEm={3 + 3 * shown + widthFor(rows.map(({ name }) => name))}
      shape={rows.map(({ name, place, cells }) => `${place} ${name} ${cells.join()}`).join()}
    >
      <ol class="hall-rows" style={{ "--digits": String(rows.length).length }}>
        {rows.map(({ place, is_shared, name, cells }, at) => (
          // Rows are kept in their places and rewritten, which is cheaper than moving them at each result.
          <li key={at}>
            <i>{is_shared ? `${place}=` : place}</i>
            <span dir="auto">{name}</span>
            <b>{cells.slice(0, shown).join(", ")}</b>
          </li>
        ))}
      </ol>
    </FittedPages>
  );
}

interface StandingsProps {
  standings: Standings;
  isFinal: boolean;
  turn: number;
}

export const HallPenalties = ({ adjustments, turn }: { adjustments: ShownAdjustment[]; turn: number }) => (
  <FittedPages
    class="hall-penalties"
    title="Penalties and bonuses"
    turn={turn}
    shape={JSON.stringify(adjustments)}
  >
    <Adjustments adjustments={[...adjustments].reverse()} />
  </FittedPages>
);

export const HallPrizes = ({ prizes, turn }: { prizes: EventPrize[]; turn: number }) => (
  <FittedPages
    class="hall-prizes paper"
    title="Prizes"
    turn={turn}
    columnEm={4 + widthFor(prizes.flatMap(({ winners }) => winners.map(({ name }) => name)))}
    shape={JSON.stringify(prizes)}
  >
    <PrizeList prizes={prizes} />
  </FittedPages>
);
