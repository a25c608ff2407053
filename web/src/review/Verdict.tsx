import { isCard } from "../cards/names";
import { GlossaryText } from "../glossary/GlossaryText";
import type { Players } from "../players/players";
import type { ReviewLine, ReviewState, ReviewStep } from "../transport/schema";
import { commentOn, describeStep, KindBadge } from "./Moments";
import { withSmallThe } from "./wording";

interface Props {
  review: ReviewState;
  /** The real move, which a line that is on show replaces. */
  real: ReviewStep;
  step: ReviewStep;
  line?: ReviewLine;
  players: Players;
}

function summaryOf({ summary, contract, pays_off }: ReviewLine, real: ReviewStep, players: Players): string {
  const told = summary.replace(/\{(side|declarer)\}/g, (_, who) =>
    who === "side"
      ? players.sideName(players.sideOf(real.turn!), "you")
      : players.name(contract!.declarer, "you"),
  );
  const still = real.better && !pays_off ? " It was still the better choice on what could be known." : "";
  return withSmallThe(told) + still;
}

function textOf({ review, real, line, players }: Props): string {
  if (line) return summaryOf(line, real, players);
  if (real.turn === null)
    return players.sides.map((side) => `${players.sideName(side)}: ${review.arithmetic[side]}.`).join(" ");
  return `${commentOn(real, players)} ${real.remark ?? "Working it out…"}`.trim();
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

/** Explains those marks that are on the board now. */
export function BoardKey({ step, word }: { step: ReviewStep; word: string }) {
  const { move, better, trick, tricks_after = {} } = step;
  const isDiscard = move?.startsWith("discard");
  const marksCard = !!move && (isCard(move) || isDiscard);
  const parts = [
    marksCard && `Gold was ${isDiscard ? "put away" : "played"}${better ? ", and ✓ was better" : ""}.`,
    Object.keys(tricks_after).length > 0 &&
      `A number is the side’s ${word}s in all after that card, at best play with all cards open. The highest are white.`,
    trick.length > 0 && "The cards on the right are on the table.",
  ];
  return <p class="key">{parts.filter(Boolean).join(" ")}</p>;
}
