import type { ComponentChildren } from "preact";
import { Link } from "wouter-preact";
import { LabelledCards } from "../cards/CardFace";
import { screenFor } from "../games";
import type { Scene } from "../games/scene";
import { GlossaryText } from "../glossary/GlossaryText";
import { startGame } from "../players/seating";
import { ReviewButton } from "../review/ReviewButton";
import { tablePath } from "../routing/paths";
import { goTo } from "../routing/router";
import { saveTicket } from "../storage/tickets";
import { transport } from "../transport";
import type { Card } from "../transport/aliases";
import type { State } from "../transport/schema";
import { capitalize, formatList, formatSigned } from "../ui/format";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { ignoreSecondClick } from "./Felt";
import { headline } from "./narration";
import { ScoreSheet } from "./ScoreSheet";

interface Props {
  scene: Scene;
  latest: State;
  token?: string;
  message: string;
  absence: ComponentChildren;
  onRewind: (to: "choice" | "deal") => void;
}

/** Shows a finished hand: the arithmetic, what to do next, the score sheet and the whole deal. */
export function Result(props: Props) {
  const { scene, message, latest, onRewind } = props;
  const { view, players, state } = scene;
  const { score } = view.sheet.at(-1)!;
  const isWon = players.me !== null && view.winners.includes(players.sideOf(players.me));
  return (
    <div class="result" tabIndex={0} role="group" aria-label="Result" onClickCapture={ignoreSecondClick}>
      <div class="paper" data-won={isWon}>
        <section>
          <h2>{latest.is_lesson ? "That is a whole hand" : headline(view, players)}</h2>
          <ul class="arithmetic">
            {players.sides.map((side) => (
              <li key={side} class="field">
                <span>
                  <b>{players.sideName(side)}</b>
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
          <div class="next">
            {state.is_over ? <AfterGame {...props} /> : <NextHand scene={scene} />}
            <ReviewButton state={state} label="Review this hand" />
            {latest.may_take_back && (
              <>
                <button onClick={() => onRewind("deal")}>Play it again</button>
                <button onClick={() => onRewind("choice")}>Take back</button>
              </>
            )}
          </div>
          {latest.is_practice && !latest.is_lesson && <small>This is a practice game.</small>}
          {props.absence}
          <Problem>{message}</Problem>
          <h3>Score sheet</h3>
          <ScoreSheet scene={scene} />
        </section>
        <WholeDeal scene={scene} />
      </div>
    </div>
  );
}

function NextHand({ scene: { moves, play, players } }: { scene: Scene }) {
  if (moves.includes("ready")) {
    return (
      <button class="primary" data-move="ready" data-first onClick={() => play("ready")}>
        Next hand
      </button>
    );
  }
  const awaited = players.clockwise.filter((seat) => {
    const { kind, ready, stand_in } = players.seats[seat]!;
    return seat !== players.me && kind === "human" && !ready && !stand_in;
  });
  return (
    <p role="status">
      {awaited.length ? `Waiting for ${formatList(awaited.map((seat) => players.name(seat)))}…` : "Dealing…"}
    </p>
  );
}

function AfterGame({ scene: { game }, latest, token }: Props) {
  const [run, problem] = useAction();
  async function rematch() {
    const id = latest.rematch ?? (await transport.rematch(latest.id, token)).id;
    if (token) saveTicket(id, { token, seat: latest.seat ?? undefined });
    goTo(tablePath(id));
  }
  return (
    <>
      {latest.is_lesson ? (
        <button
          class="primary"
          data-first
          onClick={() => run(() => startGame(game, Array<string>(game.seats - 1).fill("easy"), {}))}
        >
          Play a whole game
        </button>
      ) : (
        (token || latest.rematch) && (
          <button class="primary" data-first onClick={() => run(rematch)}>
            {latest.rematch ? `${token ? "Join" : "Watch"} the rematch` : "Rematch"}
          </button>
        )
      )}
      {!latest.is_lesson && (
        <a class="button" {...transport.recordDownload(latest.id)} download>
          Download the record
        </a>
      )}
      <Link class="button" href="/">
        Home
      </Link>
      <Problem>{problem}</Problem>
    </>
  );
}

function WholeDeal({ scene }: { scene: Scene }) {
  const { view, players, game } = scene;
  const { hands, ...piles } = view.deal!;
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
        ([name, cards], i) => cards.length > 0 && <LabelledCards key={i} label={name} cards={cards} />,
      )}
      {screenFor(game.name).dealNotes?.(scene)}
    </section>
  );
}
