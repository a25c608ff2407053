import { screenFor } from "../games";
import type { Scene } from "../games/scene";
import type { Card } from "../transport/aliases";
import { promptFor } from "./narration";

/** Returns how many cards the viewer must pick together, or 0 where a card is simply played. */
export const cardsToPick = (scene: Scene) =>
  scene.moves.length ? (screenFor(scene.game.name).cardsToPick?.(scene) ?? 0) : 0;

/** Acts on a card that is tapped on the viewer's turn: picks it, plays it, or says why it cannot be played. */
export function chooseCard(
  scene: Scene,
  card: Card,
  setPicked: (cards: Card[]) => void,
  refuse: (reason: string) => void,
): void {
  const { picked, moves, state } = scene;
  const toPick = cardsToPick(scene);
  if (toPick) {
    if (picked.includes(card)) setPicked(picked.filter((other) => other !== card));
    else if (picked.length < toPick) setPicked([...picked, card]);
    else refuse(`That is ${toPick} already. Take one back first.`);
  } else if (moves.includes(card)) scene.play(card);
  else refuse(state.refusals[card] ?? `Not yet. ${promptFor(scene)}`);
}

/** Ignores a held Enter key, which would otherwise play on by itself as focus follows the turn. */
export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
}
