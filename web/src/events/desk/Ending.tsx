import type { ComponentChildren } from "preact";
import { Link } from "wouter-preact";
import { pluralize } from "../../ui/format";
import { PrizeList } from "../parts/PrizeList";
import { Provisional } from "../parts/Provisional";
import { NEW_EVENT, paperPath, SEASON } from "../paths";
import { PlayOff, RoundCount } from "./Length";
import type { Desk } from "./useDesk";

/** Says that the event is over, and offers what comes next. Its children lead back to the results. */
export function Ending({ desk, children }: { desk: Desk; children: ComponentChildren }) {
  const { id, is_drive, rounds, playoff, prizes, hides_standings } = desk.state;
  return (
    <section class="paper desk-panel" aria-labelledby="desk-ending">
      <h2 id="desk-ending">The {is_drive ? "drive" : "tournament"} is over</h2>
      <p>
        It ended after {pluralize(rounds, "round")}
        {playoff > 0 && " and the play-off"}.
      </p>
      {children}
      <h3>Prizes</h3>
      <Provisional event={desk.state} />
      <PrizeList prizes={prizes} />
      {hides_standings && (
        <button
          class="primary"
          onClick={() =>
            desk.act({ kind: "display", hides_standings: false }, "The hall can see the prizes.")
          }
        >
          Show the hall the prizes and standings
        </button>
      )}
      <PlayOff desk={desk} />
      <h3>What next</h3>
      <div class="desk-buttons">
        <Link class="button primary" href={paperPath(id, "prizes")}>
          Print the prize list
        </Link>
        <Link class="button" href={paperPath(id)}>
          Save the results
        </Link>
        <Link class="button" href={SEASON}>
          Add up a season
        </Link>
        <Link class="button" href={NEW_EVENT}>
          Begin a new event
        </Link>
      </div>
      <RoundCount desk={desk} />
    </section>
  );
}
