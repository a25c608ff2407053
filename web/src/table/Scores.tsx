import { hasSeveralPeople } from "../coach/HintSwitch";
import { screenFor } from "../games";
import type { Scene } from "../games/scene";
import { PlayerLabel } from "../players/PlayerLabel";
import { houseRulesLine, setsLabel } from "../rules/labels";
import "../styles/scores.css";
import type { State } from "../transport/schema";
import { formatNumber } from "../ui/format";

/** The title says "Hand 1 of 2" or "Hand 1 · to 7", except in practice. */
const TOLD_IN_TITLE = ["hands", "target"];

/** Shows each side's tricks and score, and the house rules that they are played under. */
export function Scores({ scene, latest }: { scene: Scene; latest: State }) {
  const { state, view, players, game } = scene;
  const untold = Object.entries(view.rules).filter(([name]) => !TOLD_IN_TITLE.includes(name));
  const rules = latest.is_practice && !latest.challenge ? view.rules : Object.fromEntries(untold);
  const notes = [
    latest.hints && hasSeveralPeople(latest) && "Hints are on",
    !latest.is_lesson && houseRulesLine(game, rules),
  ];
  const houseRules = notes.filter(Boolean).join(" · ");
  return (
    <section class="scores" aria-label="Scores">
      <ul class="sides">
        {players.sides.map((side) => (
          <li key={side} data-side={side}>
            <span class="side-head">
              <PlayerLabel players={players} seats={players.seatsOf(side)} />
              <small class="score-label" aria-hidden="true">
                score
              </small>
            </span>
            <Tally scene={scene} side={side} />
            <span class="unseen">score</span> <b class="score">{formatNumber(view.scores[side] ?? 0)}</b>
            {state.sets && <span class="sets">{setsLabel(state.sets, side)}</span>}
          </li>
        ))}
      </ul>
      {houseRules && <p class="house-rules">{houseRules}</p>}
    </section>
  );
}

function Tally({ scene, side }: { scene: Scene; side: number }) {
  const { view, game } = scene;
  const { count, noun, needed } = screenFor(game.name).tally?.(scene, side) ?? {
    count: view.tricks[side],
    noun: game.trick_word,
    needed: view.tricks_needed?.[side],
  };
  return (
    <span class="tally">
      <b>{count}</b>{" "}
      <small>
        <span class="noun">{count === 1 ? noun : `${noun}s`}</span>
        {needed !== undefined && ` · need ${needed}`}
      </small>
    </span>
  );
}
