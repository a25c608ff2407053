import { useMemo } from "preact/hooks";
import { isCard, moveLabel } from "../../cards/names";
import { screenFor } from "../../games";
import type { Scene } from "../../games/scene";
import { useTurnDraft } from "../../games/useTurnDraft";
import { GlossaryText } from "../../glossary/GlossaryText";
import { Players } from "../../players/players";
import { useTitle } from "../../routing/useTitle";
import { SPEEDS, useSettings } from "../../settings/settings";
import "../../styles/exercise.css";
import { CardAnimator } from "../../table/CardAnimator";
import { cardsToPick, chooseCard, ignoreHeldEnter } from "../../table/choosing";
import { Commentary } from "../../table/Commentary";
import { Facts } from "../../table/Facts";
import { Felt } from "../../table/Felt";
import { withCardPlayed } from "../../table/frames";
import { Hand } from "../../table/Hand";
import { promptFor } from "../../table/narration";
import { Scores } from "../../table/Scores";
import { NamePlate, SeatNote } from "../../table/Seat";
import { useFocusOnTurn } from "../../table/useFocusOnTurn";
import type { Card } from "../../transport/aliases";
import type { Attempt, Beat, GameInfo } from "../../transport/schema";
import { pluralize } from "../../ui/format";
import { Outage } from "../../ui/Notice";
import { ExerciseBar, type Heading } from "./ExerciseBar";
import { Holding } from "./Holding";
import { isKeyboardInUse } from "./keyboard";
import type { LiveAttempt } from "./useAttempt";
import { usePlayback } from "./usePlayback";

const VERDICTS = { playing: "", solved: "✓", missed: "✗" };
/** A hand of this many cards fits one row of the narrowest phone. */
const FEW_CARDS = 8;

interface Props {
  live: LiveAttempt;
  attempt: Attempt;
  game: GameInfo;
  heading: Heading;
  onNext: () => void;
}

export function ExerciseTable({ live, attempt, game, heading, onNext }: Props) {
  const pace = SPEEDS[useSettings().speed] ?? 1;
  const { shot, isAtRest, replayLine } = usePlayback(attempt, live.isNew, pace);
  const { beat } = shot;
  const { pending, refusal, setRefusal } = live;
  const seat = shot.state.seat!;
  const state = useMemo(
    () => (pending && isCard(pending) ? withCardPlayed(shot.state, seat, pending) : shot.state),
    [shot, pending],
  );
  const { view } = state;
  const [picked, setPicked] = useTurnDraft<Card[]>(state, "picked", []);
  const isOver = beat.result !== "playing";
  const moves = isAtRest && !isOver && !live.isWaiting ? state.legal_moves : [];
  const answer = moves.length ? attempt.answer : null;
  const isBasic = attempt.hidden.length > 0;
  const scene: Scene = {
    // The first steps belong to no one game, so they have none of what a game adds to the table.
    game: isBasic ? { ...game, name: "" } : game,
    state,
    view,
    players: new Players(game, state.seats, seat),
    winner: shot.winner,
    moves,
    play(move) {
      setRefusal("");
      live.play(move);
    },
    picked,
    hinted: answer?.map((move) => move.split(" ").at(-1)!) ?? beat.cards,
    hintedMove: answer?.[0],
  };
  const title = heading.title ?? attempt.title;
  useTitle(`${title} · Oddtrick`);
  useFocusOnTurn((moves.length > 0 || isOver) && isKeyboardInUse(), `${isOver || view.moves.length}`);

  function choose(card: Card) {
    setRefusal("");
    if (moves.length) chooseCard(scene, card, setPicked, setRefusal);
  }

  // The player's own cards are played for them in the line, so it must not be called their turn.
  const isPlayingOn = isOver && !isAtRest && shot.winner === undefined;
  const hasScore = view.scores.some(Boolean);
  const hasTallies =
    attempt.goal === null && !attempt.hidden.includes("score") && (hasScore || state.may_count);
  const { hands } = beat;
  const inOrder = (cards: Card[]) => screenFor(game.name).dealOrder?.(scene, cards) ?? cards;
  return (
    <CardAnimator pace={pace}>
      <div class="table-screen">
        <div
          class="table exercise"
          data-phase={view.phase}
          data-seats={game.seats}
          data-result={beat.result}
          data-hidden={attempt.hidden.join(" ")}
          data-few-cards={attempt.cards_at_first <= FEW_CARDS}
          data-has-score={hasScore}
        >
          <Outage>{live.outage}</Outage>
          <ExerciseBar
            {...{ ...heading, scene, title }}
            place={[attempt.level, heading.place].filter(Boolean).join(" · ")}
            tricks={view.past_tricks.slice(isBasic ? attempt.tricks_at_first : 0)}
            hasRules={!isBasic}
          />
          <main onKeyDown={ignoreHeldEnter}>
            <Facts scene={{ ...scene, game }} isBare={isBasic} />
            <div class="margin">
              {hasTallies && <Scores scene={scene} latest={state} />}
              {attempt.goal !== null && (
                <Goal goal={attempt.goal} taken={beat.taken} noun={game.trick_word} />
              )}
              <Words beat={beat} />
              {beat.clues.length > 0 && <Clues lines={beat.clues} />}
            </div>
            <Felt scene={scene} faceUp={(other) => hands && <Holding cards={inOrder(hands[other]!)} />} />
            <div class="prompt-row">
              <p class="prompt" data-mine={moves.length > 0} data-refusal={refusal !== ""}>
                {refusal ||
                  (answer ? describe(answer) : isPlayingOn ? "Watch what follows." : promptFor(scene))}
                {isAtRest && attempt.line.length > 0 && (
                  <button class="quiet" onClick={replayLine}>
                    Watch again
                  </button>
                )}
              </p>
              <div class="own-seat">
                <NamePlate scene={scene} seat={seat} />
                <SeatNote scene={scene} seat={seat} />
              </div>
              <Steps {...{ live, beat, onNext }} />
            </div>
            <Hand scene={scene} isPicking={cardsToPick(scene) > 0} onChoose={choose} />
            <p class="unseen" role="alert">
              {refusal || (answer && describe(answer))}
            </p>
            <Commentary scene={scene} />
          </main>
        </div>
      </div>
    </CardAnimator>
  );
}

/** Words the answer. The moves of a choice such as a discard are told as one. */
function describe([first, ...others]: string[]): string {
  const whole = [first, ...others.map((move) => move.split(" ").at(-1))].join(" ");
  return `The answer: ${moveLabel(whole)}.`;
}

const Goal = ({ goal, taken, noun }: { goal: number; taken: number; noun: string }) => (
  <p class="goal">
    <span>
      Goal: <b>{pluralize(goal, noun)}</b>
    </span>
    <span>
      Taken: <b>{taken}</b>
    </span>
  </p>
);

const Clues = ({ lines }: { lines: string[] }) => (
  <div class="count clues" tabIndex={0} role="group" aria-label="What you know">
    {lines.map((line) => (
      <span key={line}>{line} </span>
    ))}
  </div>
);

const Words = ({ beat: { text, result } }: { beat: Beat }) => (
  <div class="advice" role="status">
    <div class="paper">
      {/* The key starts each new text at its top. */}
      <div key={text} class="words" tabIndex={0} role="group" aria-label="The coach">
        <GlossaryText lead={VERDICTS[result]} text={text} />
      </div>
    </div>
  </div>
);

/** Shows the three buttons. They never come or go, so none can take another's place under a finger. */
function Steps({ live, beat: { result }, onNext }: { live: LiveAttempt; beat: Beat; onNext: () => void }) {
  const main = (when: Beat["result"]) => (result === when ? { class: "primary", "data-first": true } : {});
  function afresh(act: () => void) {
    live.setRefusal("");
    act();
  }
  return (
    <div class="tools" role="group" aria-label="Coach">
      <button onClick={() => afresh(() => live.show(live.attempt?.beats.at(-1)?.result !== "playing"))}>
        Show me
      </button>
      <button
        {...main("missed")}
        aria-disabled={!live.hasMoved}
        onClick={() => live.hasMoved && afresh(live.restart)}
      >
        Try again
      </button>
      <button {...main("solved")} onClick={onNext}>
        {result === "playing" ? "Skip" : "Next"}
      </button>
    </div>
  );
}
