import { CardFace } from "../cards/CardFace";
import { cardName, isCard, moveLabel } from "../cards/names";
import type { Players } from "../players/players";
import type { Card } from "../transport/aliases";
import type { GameInfo, ReviewStep } from "../transport/schema";
import { capitalize, pluralize } from "../ui/format";

interface Props {
  /** The steps so far, of which the last is shown. */
  steps: ReviewStep[];
  dealer: number;
  players: Players;
}

/** With fewer than four hands, a phone has room for a row of the cards that nobody holds. */
export const hasPileRow = ({ seats }: GameInfo) => seats < 4;
export const PILE_ROW = 13;

const cardOf = (move?: string | null) => move?.replace("discard ", "");
const isCall = (move: string | null): move is string => !!move && !isCard(cardOf(move)!);

/**
 * Shows one position with every card face up, and beside each hand its card on the table.
 * The cards that could be played carry their tricks.
 */
export function OpenHands({ steps, dealer, players }: Props) {
  const step = steps.at(-1)!;
  const tricks = step.tricks_after ?? {};
  const most = Math.max(...Object.values(tricks));
  const [chosen, better] = [cardOf(step.move), cardOf(step.better)];
  const onTable = new Map(step.trick.map((card, i) => [players.after(step.leader ?? 0, i), card]));

  function label(card: Card): string {
    const won = tricks[card];
    const notes = [
      cardName(card),
      won !== undefined && pluralize(won, players.game.trick_word),
      card === chosen && "chosen",
      card === better && "better",
    ];
    return notes.filter(Boolean).join(", ");
  }

  function notes(seat: number): string {
    const calls = steps.flatMap(({ turn, move }) => (turn === seat && isCall(move) ? [moveLabel(move)] : []));
    const all = [seat === dealer && "dealer", ...calls, seat === step.turn && "to move"];
    return all.map((note) => (note ? ` · ${note}` : "")).join("");
  }

  return (
    <section class="open-hands" aria-label="The cards">
      {players.clockwise.map((seat) => (
        <figure key={seat} data-turn={seat === step.turn}>
          <figcaption data-side={players.sideOf(seat)}>
            <span class="marker" aria-hidden="true">
              {players.marker(seat)}
            </span>{" "}
            <bdi>{players.name(seat)}</bdi>
            <small>{notes(seat)}</small>
          </figcaption>
          <span class="open-row">
            {step.hands[seat]!.map((card) => (
              <span
                key={card}
                role="img"
                aria-label={label(card)}
                data-chosen={card === chosen}
                data-better={card === better}
                data-tricks={tricks[card]}
                data-best={tricks[card] === most}
              >
                <CardFace card={card} silent />
              </span>
            ))}
          </span>
          {step.trick_number !== null || step.trick.length ? (
            <span class="on-table" role="group" aria-label="On the table">
              {onTable.has(seat) && (
                <CardFace card={onTable.get(seat)} mark={seat === step.winner ? "won" : undefined} />
              )}
            </span>
          ) : null}
        </figure>
      ))}
      {hasPileRow(players.game) && (
        <figure>
          <figcaption>
            {step.aside.length ? capitalize(step.aside_name) : "No cards are left over"}
            {step.prize && <small> · the {moveLabel(step.prize)} is the prize</small>}
            {step.aside.length > PILE_ROW && <small> · top {PILE_ROW}</small>}
          </figcaption>
          <span class="open-row">
            {step.aside.slice(0, PILE_ROW).map((card) => (
              <span key={card} data-prize={card === step.prize}>
                <CardFace card={card} />
              </span>
            ))}
          </span>
        </figure>
      )}
    </section>
  );
}
