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
export function describeStep(review: ReviewState, number: number, players: Players): string {
  const { turn, move, phase, trick_number: trick } = review.steps[number]!;
  if (turn === null || move === null) return "The end of the hand";
  const made = `${players.name(turn)}: ${moveLabel(move)}`;
  if (trick === null) return made;
  const { name, trick_word } = players.game;
  const stage = screenFor(name).stageNames?.[phase];
  return `${stage ? `${stage}, ${trick_word}` : capitalize(trick_word)} ${trick} · ${made}`;
}

interface Props {
  review: ReviewState;
  players: Players;
  at: number;
  onGo: (step: number) => void;
}

/** Lists the few moves that mattered, for everyone or for one player. */
export function Moments({ review, players, at, onGo }: Props) {
  const [seat, setSeat] = useDraft(`moments.${review.id}`, players.me ?? -1);
  const moments = review.moments_by_seat[seat] ?? review.moments;
  const moves = review.steps.length - 1;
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
        {review.is_done
          ? !review.is_solved
            ? "Without the compiled solver, only the last six tricks are solved, and no move is judged."
            : !moments.length && "No move stands out: nothing was given away, and nothing was clearly wrong."
          : review.ahead
            ? `Waiting behind ${review.ahead} more…`
            : "Judging each move…"}
      </p>
      {!review.is_done && <progress aria-label="Moves judged" max={moves} value={review.judged} />}
      <ol class="moment-list">
        {moments.map((number) => (
          <li key={number}>
            <button aria-current={number === at} onClick={() => onGo(number)}>
              <KindBadge kind={review.steps[number]!.kind} /> {describeStep(review, number, players)}
              <small>{review.steps[number]!.comment}</small>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
