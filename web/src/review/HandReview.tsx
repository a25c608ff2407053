import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Link } from "wouter-preact";
import { LabelledCards } from "../cards/CardFace";
import { IS_STATIC_SITE } from "../platform/build";
import { Players } from "../players/players";
import { openPractice } from "../players/seating";
import { HAND_CODE, reviewPath, tablePath } from "../routing/paths";
import { useAddressNumber } from "../routing/useAddressNumber";
import { useAddressText } from "../routing/useAddressText";
import { useSheet } from "../routing/useSheet";
import { useTitle } from "../routing/useTitle";
import { seatName } from "../storage/preferences";
import { reviewOrigin } from "../storage/reviewOrigins";
import type { GameInfo, ReviewState } from "../transport/schema";
import { capitalize } from "../ui/format";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { Contract } from "./Contract";
import { describeStep, Moments } from "./Moments";
import { hasPileRow, OpenHands, PILE_ROW } from "./OpenHands";
import type { ReviewSource } from "./reviewSource";
import { ShareSheet } from "./ShareSheet";
import { SeatChoice, SeatQuestion, Story } from "./Story";
import { SwingChart } from "./SwingChart";
import { useLine } from "./useLine";
import { useSeat } from "./useSeat";
import { BoardKey, Verdict } from "./Verdict";
import { withSmallThe } from "./wording";

interface Props {
  source: ReviewSource;
  review: ReviewState;
  game: GameInfo;
  problem: string;
}

export function HandReview({ source, review, game, problem }: Props) {
  const [chosenMove, setMove] = useAddressNumber("move");
  const [sheet, setSheet] = useSheet<"share">("review");
  const [run, refusal, isBusy] = useAction();
  const [seat, chooseSeat] = useSeat(review, game);
  const { table } = reviewOrigin(review.id);
  const players = new Players(game, review.seats, seat ?? null);
  const story = review.story_by_seat[seat ?? -1] ?? review.story;
  const at = Math.min(chosenMove ?? 0, review.steps.length - 1);
  const real = review.steps[at]!;
  const other = useLine(source, at, real.instead);
  const shown = other.line ?? review;
  const [place, last] = [other.line ? other.place : at, shown.steps.length - 1];
  const step = shown.steps[place]!;
  useTitle(`Review · ${game.title}`);
  // A copy of the address bar then opens on another device too.
  useAddressText(HAND_CODE, IS_STATIC_SITE && !source.code ? review.code : undefined);

  // The page goes to the story's moment only if the viewer has chosen no move, so never from under their finger.
  useLayoutEffect(() => {
    if (seat !== undefined && story.moment !== null) setMove((now) => now ?? story.moment!);
  }, [story.moment, seat, chosenMove]);
  const stay = () => setMove((now) => now ?? 0);

  const go = (number: number) => other.close(() => setMove(number));
  function goUpTo(number: number | undefined) {
    other.close(() => {
      setMove(number);
      // Leaving a line is a step back in the browser's history, which restores the place that was scrolled to.
      requestAnimationFrame(() => scrollTo(0, 0));
    });
  }
  function stepBy(by: number) {
    const to = Math.min(last, Math.max(0, place + by));
    (other.line ? other.go : go)(to);
  }
  const stepByNow = useRef(stepBy);
  stepByNow.current = stepBy;
  useEffect(() => {
    function onKey({ key, target, altKey }: KeyboardEvent) {
      if (altKey || (target as Element).closest("input, select, dialog")) return;
      if (key === "ArrowLeft" || key === "ArrowRight") stepByNow.current(key === "ArrowLeft" ? -1 : 1);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const practiceSeat = seat ?? real.turn ?? 0;
  const tryFromHere = () =>
    run(async () => openPractice(await source.practise({ moves: at, seat: practiceSeat, name: seatName() })));
  const side = players.sides[0]!;

  return (
    <div class="page review">
      <header class="masthead">
        <div>
          <h1>Review</h1>
          <p>
            {game.title}, hand {review.hand + 1}
          </p>
        </div>
        <Link class="button quiet" href={table ? tablePath(table) : "/"}>
          {table ? "Table" : "Home"}
        </Link>
        <button class="quiet" onClick={() => setSheet("share")}>
          Share
        </button>
      </header>
      <main>
        {seat === undefined ? (
          <SeatQuestion {...{ review, players }} onChoose={chooseSeat!} />
        ) : (
          <Story {...{ review, story, players }} onGo={go} />
        )}
        <div class="position" data-line={!!other.line}>
          <Contract {...{ shown, step, players }} />
          <OpenHands
            steps={[...(other.line ? review.steps.slice(0, at) : []), ...shown.steps.slice(0, place + 1)]}
            dealer={review.dealer}
            players={players}
          />
        </div>
        <section class="paper stepper" aria-label="Step through the hand">
          <div class="steps">
            <div onPointerDown={stay}>
              <button
                aria-label="Previous move"
                data-repeats
                aria-disabled={!place}
                onClick={() => stepBy(-1)}
              >
                ‹
              </button>
              <button disabled={!real.instead} onClick={() => (other.isOpen ? other.close() : other.open())}>
                {other.isOpen ? "Back to the hand" : "Show that line"}
              </button>
              <button class="primary" disabled={isBusy || real.turn === null} onClick={tryFromHere}>
                Try it from here
              </button>
              <button
                aria-label="Next move"
                data-repeats
                aria-disabled={place === last}
                onClick={() => stepBy(1)}
              >
                ›
              </button>
            </div>
            <Problem>{refusal || other.problem || problem}</Problem>
            {other.isOpen && !other.line && <p role="status">Playing it out…</p>}
            <Verdict {...{ review, real, step, players }} line={other.line} />
          </div>
          <BoardKey step={step} word={game.trick_word} />
        </section>
        <section class="paper overview" aria-label="The whole hand">
          <p class="key">
            “Try it from here” plays on {withSmallThe(`from ${players.whose(practiceSeat)}`)} seat, against
            bots
            {source.code && review.hand > 0 && ", in a new game"}.
          </p>
          <SwingChart
            {...{ review, side, at }}
            caption={withSmallThe(
              `${capitalize(game.trick_word)}s that ${players.sideName(side, "you")} could be sure of, with all cards open`,
            )}
            moveText={describeStep(real, players)}
            onGo={go}
          />
          {step.aside.length > (hasPileRow(game) ? PILE_ROW : 0) && (
            <LabelledCards label={capitalize(step.aside_name)} cards={step.aside} />
          )}
          {chooseSeat && seat !== undefined && (
            <SeatChoice
              players={players}
              onChoose={(next) => {
                chooseSeat(next);
                goUpTo(undefined);
              }}
            />
          )}
        </section>
        <Moments {...{ review, players, at }} onGo={goUpTo} />
        {review.hands > 1 && !source.code && (
          <nav class="hands" aria-label="Hands">
            {Array.from({ length: review.hands }, (_, hand) => (
              <Link
                key={hand}
                class="button"
                href={reviewPath(review.id, hand)}
                aria-current={hand === review.hand}
              >
                Hand {hand + 1}
              </Link>
            ))}
          </nav>
        )}
      </main>
      {sheet && (
        <ShareSheet
          {...{ review }}
          code={source.code}
          move={chosenMove}
          seat={players.me}
          onClose={() => setSheet(undefined)}
        />
      )}
    </div>
  );
}
