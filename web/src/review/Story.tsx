import { shortCardName, suitOf } from "../cards/names";
import type { Players } from "../players/players";
import type { ReviewState, ReviewStory } from "../transport/schema";
import { withSmallThe } from "./wording";

interface ChoiceProps {
  players: Players;
  onChoose: (seat: number | null) => void;
}

interface Props {
  review: ReviewState;
  story: ReviewStory;
  players: Players;
  onGo: (step: number) => void;
}

const Progress = ({ review }: { review: ReviewState }) => (
  <progress aria-label="Moves judged" max={review.steps.length - 1} value={review.judged} />
);

/** Tells how the hand was won or lost. Until every move is judged it has the result, and the same height. */
export function Story({ review, story, players, onGo }: Props) {
  const text = withSmallThe(story.text.replace(/\{(\d)\}/g, (_, seat: string) => players.name(+seat)));
  const { moment } = story;
  return (
    <section class="paper story" aria-label="The story of the hand" aria-live="polite">
      <p>
        {text}{" "}
        {moment !== null && (
          <button class="term" onClick={() => onGo(moment)}>
            Go there
          </button>
        )}
      </p>
      {!review.is_done && (
        <p class="judging">
          {review.ahead ? `Waiting behind ${review.ahead} more…` : "Finding what mattered most…"}
          <Progress review={review} />
        </p>
      )}
    </section>
  );
}

/**
 * Takes the story's place until the viewer has said who they were. A record has no names, so each seat
 * shows the first cards that it was dealt.
 */
export function SeatQuestion({ review, players, onChoose }: ChoiceProps & { review: ReviewState }) {
  return (
    <section class="paper story" role="group" aria-labelledby="which-seat">
      <p class="judging">
        <b id="which-seat">Which seat is yours?</b>
        {!review.is_done && <Progress review={review} />}
      </p>
      <div class="seat-choices">
        {players.clockwise.map((seat) => (
          <button key={seat} onClick={() => onChoose(seat)}>
            {players.name(seat)}
            <small aria-hidden="true">
              {review.steps[0]!.hands[seat]!.filter(suitOf)
                .slice(0, players.game.seats < 4 ? 3 : 2)
                .map(shortCardName)
                .join(" ")}
              …
            </small>
          </button>
        ))}
        <button onClick={() => onChoose(null)}>None</button>
      </div>
    </section>
  );
}

export function SeatChoice({ players, onChoose }: ChoiceProps) {
  return (
    <label>
      Your seat{" "}
      <select
        value={players.me ?? -1}
        onChange={({ currentTarget: { value } }) => onChoose(+value < 0 ? null : +value)}
      >
        <option value={-1}>None</option>
        {players.seats.map((_, seat) => (
          <option key={seat} value={seat}>
            {players.label(seat)}
          </option>
        ))}
      </select>
    </label>
  );
}
