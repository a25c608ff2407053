import type { ComponentChildren } from "preact";
import type { Suit } from "../api/types";
import { SIGNS } from "../cards/names";
import { screenFor } from "../games";
import { capital, houseRulesLine, minus } from "../words";
import type { Scene } from "./scene";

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
export function Facts({ scene }: { scene: Scene }) {
  const { view, players, game } = scene;
  const screen = screenFor(game.name);
  const isSettled = screen.isTrumpSettled?.(scene) ?? true;
  const houseRules = houseRulesLine(game, view.rules);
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
            <span class="who">
              <span class="marker" aria-hidden="true">
                {players.marker(side)}
              </span>
              <bdi>{players.sideName(side)}</bdi>
            </span>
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
      {houseRules && <p class="house-rules">{houseRules}</p>}
    </section>
  );
}
