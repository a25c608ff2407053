import type { ComponentChildren } from "preact";
import type { Card, View } from "../api/types";
import type { Scene } from "../table/scene";

/** What one game adds to the shared table. `Details` is that game's part of a view. */
export interface GameScreen<Details = unknown> {
  /** The cards on its tile on the first page; undefined for one face down. */
  emblem: (Card | undefined)[];
  /** The phases in which face-down cards leave a hand for the middle of the table. */
  passesCards?: string[];
  /** The phases in which the trump has yet to be named. */
  awaitsTrump?: string[];
  /** Whether `corner` holds the pile that cards are dealt from. */
  drawsFromCorner?: boolean;

  facts?(scene: Scene<Details>): ComponentChildren;
  corner?(scene: Scene<Details>): ComponentChildren;
  centre?(scene: Scene<Details>): ComponentChildren;
  /** The viewer's choices, where they are not cards to play. */
  controls?(scene: Scene<Details>): ComponentChildren;
  cardsToPick?(scene: Scene<Details>): number;
  cardMark?(scene: Scene<Details>, card: Card): string | undefined;
  seatNote?(scene: Scene<Details>, seat: number): string | undefined;
  /** Changes when a seat exchanges its whole hand. */
  handKey?(scene: Scene<Details>, seat: number): string;
  /** Shown with the last trick: what else the viewer has seen in this hand. */
  reminder?(scene: Scene<Details>): ComponentChildren;
  /** Shown under the whole deal. */
  afterword?(scene: Scene<Details>): ComponentChildren;

  prompt?(scene: Scene<Details>, turn: number): string | undefined;
  /** A move that is not a card, in words. */
  tell?(scene: Scene<Details>, seat: number, move: string): string | undefined;
  /** What else has happened since `before`, which is missing at the start of a hand. */
  news?(scene: Scene<Details>, before?: View<Details>): string[];
}
