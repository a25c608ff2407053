import { useEffect, useRef, useState } from "preact/hooks";
import { practiseFrom } from "../api/http";
import type { Catalogue, GameInfo, Review } from "../api/types";
import { Explained } from "../coach/Explained";
import { Dialog } from "../dialogs/Dialog";
import { screenFor } from "../games";
import { enter } from "../home/startGame";
import { Invite } from "../lobby/Invite";
import { Link, reviewPath, tablePath, useTitle } from "../navigation";
import { Notice, Problem } from "../Notice";
import { originOf, seatName } from "../storage";
import { Players } from "../table/players";
import { useAction } from "../useAction";
import { capital, counted } from "../words";
import { describe, KindBadge, Moments } from "./Moments";
import { OpenHands } from "./OpenHands";
import { Swing } from "./Swing";
import { useReview } from "./useReview";

export function ReviewPage({ id, hand, catalogue }: { id: string; hand: number; catalogue: Catalogue }) {
  const { review, problem } = useReview(id, hand);
  const game = catalogue.games.find(({ name }) => name === review?.game);
  if (review && game) return <Reviewed {...{ review, game, problem }} />;
  return (
    <Notice title="Review">
      <p role="status">{problem || "Laying out the cards…"}</p>
      <Link class="button" href="/">
        Home
      </Link>
    </Notice>
  );
}

function Reviewed({ review, game, problem }: { review: Review; game: GameInfo; problem: string }) {
  const [at, setAt] = useState(0);
  const [isSharing, setSharing] = useState(false);
  const [run, refusal] = useAction();
  const top = useRef<HTMLElement>(null);
  const { table, seat = null } = originOf(review.id);
  const players = new Players(game, review.seats, seat);
  const last = review.steps.length - 1;
  const step = review.steps[at]!;
  const side = players.sides[0]!;
  const move = (by: number) => setAt((now) => Math.min(last, Math.max(0, now + by)));
  useTitle(`Review · ${game.title}`);

  useEffect(() => {
    function onKey({ key, target, altKey }: KeyboardEvent) {
      if (altKey || (target as Element).closest("input, select, dialog")) return;
      if (key === "ArrowLeft" || key === "ArrowRight") move(key === "ArrowLeft" ? -1 : 1);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const tryFromHere = () =>
    run(async () =>
      enter(await practiseFrom(review.id, review.hand, at, seat ?? step.turn ?? 0, seatName())),
    );
  const trump = `${step.trump ? `${capital(step.trump)} are trumps` : "No trump"}${step.low ? ", low" : ""}`;
  const won = players.sides.map((each) => `${players.sideName(each)} ${step.tricks[each]}`).join(" · ");
  const best = Math.max(...Object.values(step.tricks_after ?? {}));
  const plain =
    at === last
      ? players.sides.map((each) => `${players.sideName(each)}: ${review.arithmetic[each]}.`).join(" ")
      : step.cost === 0
        ? `With all cards open, no card does better: ${counted(best, game.trick_word)} in all.`
        : "";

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
        <button class="quiet" onClick={() => setSharing(true)}>
          Share
        </button>
      </header>
      <main>
        <section class="paper stepper" aria-label="Step through the hand" ref={top}>
          <Swing
            {...{ review, side, at }}
            caption={`${capital(game.trick_word)}s that ${players.sideName(side).replace(/^You\b/, "you")} could be sure of, with all cards open`}
            moveText={describe(review, at, players)}
            onGo={setAt}
          />
          <div class="steps">
            <button aria-label="Previous move" aria-disabled={!at} onClick={() => move(-1)}>
              ‹
            </button>
            <h2 aria-live="polite">{describe(review, at, players)}</h2>
            <button aria-label="Next move" aria-disabled={at === last} onClick={() => move(1)}>
              ›
            </button>
          </div>
          <div class="verdict" aria-live="polite">
            <KindBadge kind={step.kind} />
            <Explained text={step.comment || plain} />
          </div>
          <Problem>{problem || refusal}</Problem>
        </section>
        <div class="position">
          <p>
            {!screenFor(game.name).awaitsTrump?.includes(step.phase) && <b>{trump}. </b>}
            {won}
          </p>
          <OpenHands {...{ review, step, players }} />
          {at < last && (
            <button class="primary" onClick={tryFromHere}>
              Try it from here
              <small>
                as {players.name(seat ?? step.turn ?? 0).replace(/^You$/, "yourself")}, against bots
              </small>
            </button>
          )}
        </div>
        <Moments
          {...{ review, players, at }}
          onGo={(number) => {
            setAt(number);
            top.current?.scrollIntoView({ block: "nearest" });
          }}
        />
        {review.hands > 1 && (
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
      {isSharing && (
        <Dialog title="Share this review" onClose={() => setSharing(false)}>
          <p>The link shows the finished hands. It does not lead to the table, or to any hand in play.</p>
          <Invite path={reviewPath(review.id, review.hand)} what="review" />
        </Dialog>
      )}
    </div>
  );
}
