import { isCard, moveLabel } from "../cards/names";
import { screenFor } from "../games";
import type { GameInfo, ReviewStep } from "../transport/schema";
import { capitalize } from "../ui/format";

/** A bot that plays someone's cards is named "The expert", whose capital must go within a sentence. */
export const withSmallThe = (text: string) => text.replace(/([a-z,&] )The (?=expert|medium bot)/g, "$1the ");

/** Names a card's trick, as in "Book 3" or "Stage 1, trick 3". */
export function trickOf({ phase, trick_number }: ReviewStep, { name, trick_word }: GameInfo): string {
  const stage = screenFor(name).stageNames?.[phase];
  return `${stage ? `${stage}, ${trick_word}` : capitalize(trick_word)} ${trick_number}`;
}

/** Names the viewer's own move for a list, as in "Book 3: the Q♦" or "Your bid of 7 high". */
export function ownMoveLabel(step: ReviewStep, game: GameInfo): string {
  const move = moveLabel(step.move!);
  if (isCard(step.move!)) return `${trickOf(step, game)}: the ${move}`;
  return /^\d/.test(move) ? `Your bid of ${move}` : `Your choice: ${move}`;
}
