import { SuitName } from "../cards/SuitName";
import { CountPanel } from "../coach/CountPanel";
import { hasSeveralPeople } from "../coach/HintSwitch";
import { screenFor } from "../games";
import { Fact } from "../games/Fact";
import { handIsOver, type Scene } from "../games/scene";
import { PlayerLabel } from "../players/PlayerLabel";
import { houseRulesLine } from "../rules/labels";
import { useSettings } from "../settings/settings";
import type { State } from "../transport/schema";
import { formatNumber } from "../ui/format";

/** Shows what is always in sight: the trump, the contract, the ranking, tricks and the score. */
export function Facts({ scene, latest }: { scene: Scene; latest: State }) {
  const { view, players, game } = scene;
  const screen = screenFor(game.name);
  const isSettled = !screen.phasesBeforeTrump?.includes(view.phase);
  const { showCount } = useSettings();
  const notes = [
    latest.hints && hasSeveralPeople(latest) && "Hints are on",
    !latest.is_lesson && houseRulesLine(game, view.rules),
  ];
  const houseRules = notes.filter(Boolean).join(" · ");
  return (
    <section class="facts" aria-label="State of play">
      <dl>
        <Fact name="Trump">
          {view.trump ? <SuitName suit={view.trump} /> : isSettled ? "No trump" : "Not named"}
        </Fact>
        {screen.facts?.(scene)}
        <Fact name="Best first">{view.low ? "A 2 3 … K" : isSettled ? "A K Q … 2" : "Not set"}</Fact>
      </dl>
      <ul class="sides">
        {players.sides.map((side) => (
          <li key={side} data-side={side}>
            <PlayerLabel marker={players.marker(side)} name={players.sideName(side)} />
            <span class="tally">
              <b>{view.tricks[side]}</b>{" "}
              <small>
                <span class="noun">
                  {game.trick_word}
                  {view.tricks[side] !== 1 && "s"}
                </span>
                {view.tricks_needed && ` · need ${view.tricks_needed[side]}`}
              </small>
            </span>
            <span class="total">
              <small>score</small> <b>{formatNumber(view.scores[side] ?? 0)}</b>
            </span>
          </li>
        ))}
      </ul>
      {showCount && players.me !== null && !handIsOver(view) && <CountPanel scene={scene} />}
      {houseRules && <p class="house-rules">{houseRules}</p>}
    </section>
  );
}
