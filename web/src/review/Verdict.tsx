import { GlossaryText } from "../glossary/GlossaryText";
import type { Players } from "../players/players";
import type { ReviewLine, ReviewState, ReviewStep } from "../transport/schema";
import { pluralize } from "../ui/format";
import { commentOn, describeStep, KindBadge } from "./Moments";

interface Props {
  review: ReviewState;
  /** The real move, which a line that is on show replaces. */
  real: ReviewStep;
  step: ReviewStep;
  line?: ReviewLine;
  players: Players;
}

function textOf({ review, real, line, players }: Props): string {
  if (line) return line.summary.replace("{side}", players.sideName(players.sideOf(real.turn!), "you"));
  if (real.turn === null)
    return players.sides.map((side) => `${players.sideName(side)}: ${review.arithmetic[side]}.`).join(" ");
  if (real.comment || real.cost !== 0) return commentOn(real, players);
  const best = Math.max(...Object.values(real.tricks_after ?? {}));
  return `With all cards open, no card does better: ${pluralize(best, players.game.trick_word)} in all.`;
}

/** Names the move on show, and says what was found about it, or what the line on show comes to. */
export function Verdict(props: Props) {
  const { step, line, players } = props;
  return (
    <div class="verdict" aria-live="polite">
      <h2>
        {line ? <span class="badge">That line</span> : <KindBadge kind={step.kind} />}
        {describeStep(step, players)}
      </h2>
      <GlossaryText text={textOf(props)} />
    </div>
  );
}

/** Explains the marks on the board. */
export const BoardKey = ({ word }: { word: string }) => (
  <p class="key">
    A number is the {word}s that the side takes in all with that card, if everyone sees every card and plays
    perfectly. The gold card was played, and ✓ marks a better one. The cards on the right are on the table.
  </p>
);
