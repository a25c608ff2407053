import type { ComponentChildren } from "preact";
import type { State, Suit } from "../api/types";
import { SIGNS } from "../cards/names";
import { CountPanel } from "../coach/CountPanel";
import { hasCompany } from "../coach/HintSwitch";
import { screenFor } from "../games";
import { useSettings } from "../settings";
import { capital, houseRulesLine, minus } from "../words";
import { handIsOver, type Scene } from "./scene";
import { Who } from "./Who";

export const Fact = ({ name, children }: { name: string; children: ComponentChildren }) => (
  <div class="fact">
    <dt>{name}</dt>
    <dd>{children}</dd>
  </div>
);

export const SuitName = ({ suit }: { suit: Suit }) => (
  <>
    <span class="suit" data-suit={suit} aria-hidden="true">
      {SIGNS[suit]}
    </span>{" "}
    {capital(suit)}
  </>
);

/** What is always in sight: the trump, the contract, the ranking, tricks and the score. */
export function Facts({ scene, latest }: { scene: Scene; latest: State }) {
  const { view, players, game } = scene;
  const screen = screenFor(game.name);
  const isSettled = !screen.awaitsTrump?.includes(view.phase);
  const { showCount } = useSettings();
  const notes = [
    latest.hints && hasCompany(latest) && "Hints are on",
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
            <Who marker={players.marker(side)} name={players.sideName(side)} />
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
              <small>score</small> <b>{minus(view.scores[side] ?? 0)}</b>
            </span>
          </li>
        ))}
      </ul>
      {showCount && players.me !== null && !handIsOver(view) && <CountPanel scene={scene} />}
      {houseRules && <p class="house-rules">{houseRules}</p>}
    </section>
  );
}
