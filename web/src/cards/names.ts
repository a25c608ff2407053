import type { Card } from "../transport/aliases";
import type { Suit } from "../transport/schema";

const SUITS: Record<string, Suit> = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const RANKS: Record<string, string> = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };
const JOKERS: Record<string, string> = { BJ: "big joker", LJ: "little joker" };

// The selector after each sign stops phones from drawing it as an emoji.
export const SUIT_SIGNS: Record<Suit, string> = {
  spades: "♠\ufe0e",
  hearts: "♥\ufe0e",
  diamonds: "♦\ufe0e",
  clubs: "♣\ufe0e",
};

export const isCard = (move: string): boolean => move.length === 2;
export const suitOf = (card: Card): Suit | undefined => SUITS[card.charAt(1)];

/** Names a card in full, as in "queen of hearts". */
export function cardName(card: Card): string {
  const rank = card.charAt(0);
  return JOKERS[card] ?? `${RANKS[rank] ?? rank} of ${suitOf(card)}`;
}

/** Names a card by its rank and sign, as in "Q♥". */
export function shortCardName(card: Card): string {
  const suit = suitOf(card);
  return suit ? card.charAt(0).replace("T", "10") + SUIT_SIGNS[suit] : cardName(card);
}

/** Writes a move for a player to read, as in "Q♥", "4 no-trump" or "put away 2♣, 3♣". */
export function moveLabel(move: string): string {
  if (isCard(move)) return shortCardName(move);
  const [word, ...cards] = move.split(" ");
  return word === "discard"
    ? `put away ${cards.map(shortCardName).join(", ")}`
    : move.replace(" nt", " no-trump");
}
