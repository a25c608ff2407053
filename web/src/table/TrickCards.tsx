import { CardFace } from "../cards/CardFace";
import type { Players } from "../players/players";
import type { Card } from "../transport/aliases";

interface Props {
  players: Players;
  cards: Card[];
  leader: number;
  winner?: number;
  /** On the felt the cards travel; in a picture of an earlier trick, they are labelled. */
  isLive?: boolean;
}

export function TrickCards({ players, cards, leader, winner, isLive }: Props) {
  const to = winner === undefined ? undefined : `seat ${winner}`;
  return (
    <div class="trick">
      {cards.map((card, i) => {
        const seat = players.after(leader, i);
        return (
          <div
            key={card}
            class="played"
            data-place={players.place(seat)}
            data-won={winner === undefined ? undefined : winner === seat}
          >
            <span class={isLive ? "unseen" : "caption"}>
              <bdi>{players.name(seat)}</bdi>
              {i === 0 && <span> led</span>}
            </span>
            <CardFace
              card={card}
              mark={winner === seat ? "wins" : isLive && i === 0 ? "led" : undefined}
              motion={isLive ? { id: card, from: `seat ${seat}`, to } : undefined}
            />
          </div>
        );
      })}
    </div>
  );
}
