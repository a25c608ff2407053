import { fourColour, twoColour } from "virtual:card-faces";
import { useSettings } from "../settings/settings";
import type { Card } from "../transport/aliases";
import { cardName } from "./names";
import back from "./back.svg";
import BJ from "./big-joker.svg";
import LJ from "./little-joker.svg";

const deck = (four: boolean): Record<string, string> => ({ ...(four ? fourColour : twoColour), BJ, LJ });
const DECKS = { two: deck(false), four: deck(true) };
const preloaded = new Map<string, HTMLImageElement>();

/** Fetches the whole deck, so that no card is blank as it lands. */
export function preloadCards(four: boolean): void {
  for (const src of [back, ...Object.values(four ? DECKS.four : DECKS.two)]) {
    if (!preloaded.has(src)) preloaded.set(src, Object.assign(new Image(), { fetchPriority: "low", src }));
  }
}

/** A motion identifies a card for `CardAnimator`, and names the anchors that it comes from and leaves for. */
export interface CardMotion {
  id: string;
  from?: string;
  to?: string;
}

interface Props {
  /** The card is face down when this is left out. */
  card?: Card;
  motion?: CardMotion;
  /** Hides the card from screen readers, where its name is already given beside it. */
  silent?: boolean;
  mark?: string;
}

export function CardFace({ card, motion, silent, mark }: Props) {
  const faces = useSettings().fourColour ? DECKS.four : DECKS.two;
  return (
    <span class="card" data-travel={motion?.id} data-from={motion?.from} data-to={motion?.to}>
      <span class="face">
        <img src={card ? faces[card] : back} alt={card && !silent ? cardName(card) : ""} draggable={false} />
        {mark && <span class="mark" aria-hidden="true" data-mark={mark} />}
      </span>
    </span>
  );
}

function CardRow({ cards }: { cards: Card[] }) {
  return (
    <span class="card-row">
      {cards.map((card) => (
        <CardFace key={card} card={card} />
      ))}
    </span>
  );
}

export function LabelledCards({ label, cards }: { label: string; cards: Card[] }) {
  return (
    <figure class="labelled">
      <figcaption dir="auto">{label}</figcaption>
      <CardRow cards={cards} />
    </figure>
  );
}
