import { cardName, SUIT_SIGNS, suitOf } from "../../cards/names";
import type { Card } from "../../transport/aliases";

const JOKERS: Record<string, string> = { BJ: "Big joker", LJ: "Little joker" };

/** Writes cards out suit by suit, as a card column does, since their faces would be too small to read. */
export function Holding({ cards }: { cards: Card[] }) {
  const groups = new Map<string, Card[]>();
  for (const card of cards) {
    const group = suitOf(card) ?? card;
    groups.set(group, [...(groups.get(group) ?? []), card]);
  }
  return (
    <div class="holding" role="img" aria-label={cards.map(cardName).join(", ") || "No cards"}>
      {[...groups].map(([group, held]) => {
        const suit = suitOf(held[0]!);
        return (
          <span key={group} class="suit" data-suit={suit}>
            {suit && <span>{SUIT_SIGNS[suit]}</span>}
            {held.map((card) => (
              <span key={card}>{JOKERS[card] ?? card.charAt(0).replace("T", "10")}</span>
            ))}
          </span>
        );
      })}
    </div>
  );
}
