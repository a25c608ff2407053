import { moveLabel } from "../cards/names";
import { screenFor } from "../games";
import type { Players } from "../players/players";
import { useDraft } from "../storage/drafts";
import type { ReviewState, ReviewStep } from "../transport/schema";
import { capitalize } from "../ui/format";

const KINDS = { mistake: "Mistake", unlucky: "Bad luck", costly: "Costly" };

export const KindBadge = ({ kind }: Pick<ReviewStep, "kind">) =>
  kind ? <span class={`badge ${kind}`}>{KINDS[kind]}</span> : null;

/** Describes a step of a review, as in "Trick 3 · Wren: K♠". */
export function describeStep(step: ReviewStep, players: Players): string {
  const { turn, move, phase, trick_number: trick } = step;
  if (turn === null || move === null) return "The end of the hand";
  const made = `${players.name(turn)}: ${moveLabel(move)}`;
  if (trick === null) return made;
  const { name, trick_word } = players.game;
  const stage = screenFor(name).stageNames?.[phase];
  return `${stage ? `${stage}, ${trick_word}` : capitalize(trick_word)} ${trick} · ${made}`;
}

/** A reason speaks to the player who moved, so anyone else sees it as a quotation. */
export function commentOn({ comment = "", reason, turn }: ReviewStep, players: Players): string {
  if (!reason || turn === players.me) return comment;
  return comment.replace(reason, () => `To ${players.name(turn!)}: “${reason}”`);
}

interface Props {
  review: ReviewState;
  players: Players;
  at: number;
  onGo: (step: number) => void;
}

/** Lists the few moves that mattered, for everyone or for one player. */
export function Moments({ review, players, at, onGo }: Props) {
  const [seat, setSeat] = useDraft(`moments.${review.id}.${players.me}`, players.me ?? -1);
  // The viewer's own list has the story's moment and their partner's big losses too.
  const isStorys = review.is_done && seat === (players.me ?? -1);
  const moments = isStorys
    ? (review.story_by_seat[seat] ?? review.story).moments
    : (review.moments_by_seat[seat] ?? review.moments);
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
    </section>
  );
}
