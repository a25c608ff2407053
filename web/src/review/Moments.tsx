import { useState } from "preact/hooks";
import { moveLabel } from "../cards/names";
import type { Players } from "../players/players";
import { useDraft } from "../storage/drafts";
import type { ReviewState, ReviewStep } from "../transport/schema";
import { pluralize } from "../ui/format";
import { trickOf, withSmallThe } from "./wording";

const KINDS = { mistake: "Mistake", unlucky: "Bad luck", costly: "Costly" };

export const KindBadge = ({ kind }: Pick<ReviewStep, "kind">) =>
  kind ? <span class={`badge ${kind}`}>{KINDS[kind]}</span> : null;

/** Describes a step of a review, as in "Trick 3 · Wren: K♠". */
export function describeStep(step: ReviewStep, players: Players): string {
  const { turn, move, trick_number: trick } = step;
  if (turn === null || move === null) return "The end of the hand";
  const made = `${players.name(turn)}: ${moveLabel(move)}`;
  return trick === null ? made : `${trickOf(step, players.game)} · ${made}`;
}

/** A reason speaks to the player who moved, so anyone else sees it as a quotation. */
export function commentOn({ comment = "", reason, turn }: ReviewStep, players: Players): string {
  if (!reason || turn === players.me) return comment;
  return comment.replace(reason, () => `${withSmallThe(`To ${players.name(turn!)}`)}: “${reason}”`);
}

interface Props {
  review: ReviewState;
  players: Players;
  at: number;
  onGo: (step: number) => void;
}

/** Lists the few moves that mattered, for everyone or for one player, and offers the rest. */
export function Moments({ review, players, at, onGo }: Props) {
  const [seat, setSeat] = useDraft(`moments.${review.id}.${players.me}`, players.me ?? -1);
  // The viewer's own list has the story's moment and their partner's big losses too.
  const isStorys = review.is_done && seat === (players.me ?? -1);
  const biggest = isStorys
    ? (review.story_by_seat[seat] ?? review.story).moments
    : (review.moments_by_seat[seat] ?? review.moments);
  const [isWhole, setWhole] = useState(false);
  const rest = review.steps.flatMap(({ kind, turn }, number) =>
    kind && (seat < 0 || turn === seat) && !biggest.includes(number) ? [number] : [],
  );
  const mistakes = rest.filter((number) => review.steps[number]!.better).length;
  const more = [
    mistakes && pluralize(mistakes, "more mistake"),
    rest.length - mistakes && pluralize(rest.length - mistakes, "more costly card"),
  ];
  const moments = isWhole ? [...biggest, ...rest].sort((a, b) => a - b) : biggest;
  return (
    <section class="paper moments" aria-labelledby="moments">
      <header>
        <h2 id="moments">Moments</h2>
        <select
          aria-label="Whose moments"
          value={seat}
          onChange={(event) => setSeat(+event.currentTarget.value)}
        >
          <option value={-1}>Everyone</option>
          {players.clockwise.map((each) => (
            <option key={each} value={each}>
              {players.name(each)}
            </option>
          ))}
        </select>
      </header>
      <p role="status">
        {review.is_done &&
          (review.is_solved
            ? !moments.length && "No move stands out: nothing was given away, and nothing was clearly wrong."
            : "Without the compiled solver, only the last six tricks are solved, and no move is judged.")}
      </p>
      <ol class="moment-list">
        {moments.map((number) => (
          <li key={number}>
            <button aria-current={number === at} onClick={() => onGo(number)}>
              <KindBadge kind={review.steps[number]!.kind} /> {describeStep(review.steps[number]!, players)}
              <small>{commentOn(review.steps[number]!, players)}</small>
            </button>
          </li>
        ))}
      </ol>
      {review.is_done && rest.length > 0 && (
        <button aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? "Show only the biggest" : `Show ${more.filter(Boolean).join(" and ")}`}
        </button>
      )}
    </section>
  );
}
