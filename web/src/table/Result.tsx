import type { ComponentChildren } from "preact";
import { LabelledCards } from "../cards/CardFace";
import { Compared } from "../daily/Compared";
import { screenFor } from "../games";
import type { Scene } from "../games/scene";
import { Sentence } from "../games/Sentence";
import { GlossaryText } from "../glossary/GlossaryText";
import { transport } from "../transport";
import type { Card } from "../transport/aliases";
import type { State } from "../transport/schema";
import { capitalize, formatSigned } from "../ui/format";
import { Problem } from "../ui/Notice";
import { headline, verdict, withSideName } from "./narration";
import { NextStep, OtherSteps } from "./NextSteps";
import { ScoreSheet, Tally } from "./ScoreSheet";
import { TableTalk } from "./TableTalk";
import type { Rewind } from "./useRewind";

interface Props {
  scene: Scene;
  latest: State;
  token?: string;
  message: string;
  absence: ComponentChildren;
  rewind: Rewind;
}

/**
 * Shows a finished hand: the arithmetic, what to do next, the score sheet and the whole deal.
 * Nothing above the main button changes while this is shown, so the button stays under the finger.
 */
export function Result({ scene, latest, token, message, absence, rewind }: Props) {
  const { view, players, state } = scene;
  const { score } = view.sheet.at(-1)!;
  const isWon = players.me !== null && view.winners.includes(players.sideOf(players.me));
  // A challenge is one hand, so nothing is said of a game.
  const { challenge } = state;
  const why = challenge ? null : verdict(state, players);
  const title = headline(challenge ? { ...view, winners: [] } : view, players);
  const fitted = (text: string) => <Sentence players={players} text={text} />;
  return (
    <div class="result" tabIndex={0} role="group" aria-label="Result">
      <div class="paper" data-won={isWon}>
        <section>
          {state.sweep && (
            <p class="sweep">
              <strong>{state.sweep.title}</strong> {fitted(withSideName(state.sweep, players))}
            </p>
          )}
          <h2>
            {latest.is_lesson ? "That is a whole hand" : <Sentence players={players} text={title} wraps />}
          </h2>
          {why && <p class="ending">{fitted(why)}</p>}
          {challenge && state.seat !== null && (
            <Compared game={scene.game} {...{ state, challenge, token }} />
          )}
          {challenge && <OtherSteps {...{ scene, latest, rewind }} />}
          {challenge && <h3>The score</h3>}
          <ul class="arithmetic">
            {players.sides.map((side) => (
              <li key={side} class="field">
                <span>
                  <b>{fitted(players.sideName(side))}</b>
                  <small>{score.arithmetic[side]}</small>
                </span>
                <strong>{formatSigned(score.points[side] ?? 0)}</strong>
              </li>
            ))}
          </ul>
          {state.lesson && (
            <div class="callout">
              <GlossaryText lead={`${state.lesson.title}.`} text={state.lesson.text} />
            </div>
          )}
          {!challenge && <NextStep {...{ scene, latest, token }} />}
          <Problem>{message}</Problem>
          {absence}
          {state.is_over && <Tally scene={scene} />}
          {players.people.length > 1 && <TableTalk {...{ scene, latest, token }} />}
          {!challenge && (
            <>
              <OtherSteps {...{ scene, latest, rewind }} />
              <h3>Score sheet</h3>
              <ScoreSheet scene={scene} />
            </>
          )}
          {state.is_over && !latest.is_lesson && (
            <div class="next">
              <a class="button" {...transport.recordDownload(latest.id)} download>
                Download the record
              </a>
            </div>
          )}
        </section>
        <WholeDeal scene={scene} />
      </div>
    </div>
  );
}

function WholeDeal({ scene }: { scene: Scene }) {
  const { view, players, game } = scene;
  const { hands, ...piles } = view.deal!;
  const screen = screenFor(game.name);
  const rows = [
    ...players.clockwise.map((seat) => [
      players.name(seat) + (seat === view.dealer ? " (dealer)" : ""),
      hands?.[seat],
    ]),
    ...Object.entries(piles).map(([name, cards]) => [capitalize(name.replace("_", "-")), cards]),
  ] as [string, Card[]][];
  return (
    <section class="whole-deal">
      <h3>The deal</h3>
      {rows.map(
        ([name, cards], i) =>
          cards.length > 0 && (
            <LabelledCards key={i} label={name} cards={screen.dealOrder?.(scene, cards) ?? cards} />
          ),
      )}
      {screen.dealNotes?.(scene)}
    </section>
  );
}
