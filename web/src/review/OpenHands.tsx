import { CardFace, LabelledCards } from "../cards/CardFace";
import { cardName } from "../cards/names";
import type { Players } from "../players/players";
import type { Card } from "../transport/aliases";
import type { ReviewState, ReviewStep } from "../transport/schema";
import { capitalize, pluralize } from "../ui/format";

interface Props {
  review: ReviewState;
  step: ReviewStep;
  players: Players;
}

/** Shows one position with every card face up. The cards that could be played carry their tricks. */
export function OpenHands({ review, step, players }: Props) {
  const { game } = players;
  const tricks = step.tricks_after ?? {};
  const most = Math.max(...Object.values(tricks));
  const chosen = step.move?.replace("discard ", "");

  function label(card: Card, isMovers: boolean): string {
    const won = isMovers ? tricks[card] : undefined;
    const notes = [
      cardName(card),
      won !== undefined && pluralize(won, game.trick_word),
      card === chosen && "chosen",
    ];
    return notes.filter(Boolean).join(", ");
  }

  return (
    <section class="open-hands" aria-label="The cards">
      <ol class="on-table" aria-label="On the table">
        {step.trick.map((card, i) => {
          const seat = players.after(step.leader ?? 0, i);
          return (
            <li key={card}>
              <bdi>{players.name(seat)}</bdi>
              <CardFace card={card} mark={seat === step.winner ? "won" : undefined} />
            </li>
          );
        })}
        {!step.trick.length && <li class="none">No card has been played yet.</li>}
      </ol>
      <div class="seats">
        {players.clockwise.map((seat) => (
          <figure key={seat} data-turn={seat === step.turn}>
            <figcaption data-side={players.sideOf(seat)}>
              <span class="marker" aria-hidden="true">
                {players.marker(seat)}
              </span>{" "}
              <bdi>{players.name(seat)}</bdi>
              {seat === review.dealer && <small> · dealer</small>}
              {seat === step.turn && <small> · to move</small>}
            </figcaption>
            <span class="open-row">
              {step.hands[seat]!.map((card) => (
                <span
                  key={card}
                  role="img"
                  aria-label={label(card, seat === step.turn)}
                  data-chosen={card === chosen}
                  data-tricks={tricks[card]}
                  data-best={tricks[card] === most}
                >
                  <CardFace card={card} silent />
                </span>
              ))}
            </span>
          </figure>
        ))}
      </div>
      {step.aside.length > 0 && <LabelledCards label={capitalize(review.pile)} cards={step.aside} />}
    </section>
  );
}
