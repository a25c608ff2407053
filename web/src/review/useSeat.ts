import { useEffect, useState } from "preact/hooks";
import { loadStored, saveStored } from "../storage/local";
import { dropMistakes, keepMistakes } from "../storage/mistakes";
import { reviewOrigin } from "../storage/reviewOrigins";
import type { GameInfo, ReviewState } from "../transport/schema";
import { ownMoveLabel } from "./wording";

const MOST_KEPT = 200;

/** A seat is `null` for an onlooker, and `undefined` while the viewer has yet to say. */
export type ViewersSeat = number | null | undefined;

const chosenSeats = () => loadStored<Record<string, number | null>>("reviewSeats", {});

/**
 * Gives the viewer's seat, and keeps their own mistakes for practice. A review that was opened from a table knows
 * the seat. Any other comes with a way to choose it, and an upload, which names nobody, waits for that choice.
 */
export function useSeat(
  review: ReviewState,
  game: GameInfo,
): [ViewersSeat, choose?: (seat: number | null) => void] {
  const { table, seat: atTable = null } = reviewOrigin(review.id);
  const [chosen, setChosen] = useState<ViewersSeat>(() => chosenSeats()[review.id]);
  const isUpload = review.seats.every(({ kind, name }) => kind === "human" && !name);
  const seat = table ? atTable : chosen === undefined && !isUpload ? null : chosen;

  useEffect(() => {
    if (!review.is_done) return;
    const { code, steps } = review;
    keepMistakes(
      steps.flatMap((step, move) => {
        if (!step.better || step.turn !== seat) return [];
        const moves = steps.slice(0, move + 1).map((each) => each.move);
        const play = JSON.stringify([game.name, steps[0]!.hands, moves]);
        return [{ code, move, game: game.name, label: ownMoveLabel(step, game), play }];
      }),
    );
  }, [review.is_done, seat]);

  function choose(next: number | null) {
    if (typeof seat === "number") dropMistakes(review.code);
    const kept = Object.entries({ ...chosenSeats(), [review.id]: next }).slice(-MOST_KEPT);
    saveStored("reviewSeats", Object.fromEntries(kept));
    setChosen(next);
  }
  return table ? [seat] : [seat, choose];
}
