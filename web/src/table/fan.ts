import { suitOf } from "../cards/names";
import type { Card } from "../transport/aliases";

/** This is the narrowest strip of a card that a thumb can be trusted to hit. */
const SAFE_STRIP = 34;
const HEADROOM = 20;
const ASPECT = 1.4;
const ROW_DROP = 0.58;

/** A strip is the part of a card in sight, in pixels, with the tilt and drop of its face in the arc. */
export interface Strip {
  left: number;
  top: number;
  width: number;
  height: number;
  degrees: number;
  sag: number;
}

/** Finds where to split a hand in two: between suits if both rows still fit, or else in the middle. */
function split(cards: Card[], perRow: number): number {
  const middle = Math.ceil(cards.length / 2);
  const breaks = cards
    .map((_, i) => i)
    .filter(
      (i) => i > 0 && suitOf(cards[i]!) !== suitOf(cards[i - 1]!) && Math.max(i, cards.length - i) <= perRow,
    );
  return breaks.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle))[0] ?? middle;
}

/** Lays a hand out in a box: one fan, or two where one would be too tight to tap. */
export function fan(cards: Card[], width: number, height: number): { cardWidth: number; strips: Strip[] } {
  const hasTwoRows = width < 700 && height >= 130;
  // A single fan runs off the bottom of its box, as if held.
  const cardHeight = (height - HEADROOM) / (hasTwoRows ? 0.92 + ROW_DROP : 0.8);
  const cardWidth = Math.min(cardHeight / ASPECT, width / 4.6);
  const room = width - cardWidth * 1.1;
  const perRow = Math.floor(room / SAFE_STRIP) + 1;
  const at = hasTwoRows && cards.length > perRow ? split(cards, perRow) : 0;
  const rows = at ? [at, cards.length - at] : [cards.length];
  const drop = cardHeight * ROW_DROP;
  const step = Math.min(cardWidth * 0.62, room / Math.max(1, Math.max(...rows) - 1));
  const strips = rows.flatMap((count, row) => {
    const top = HEADROOM + (at ? row * drop : hasTwoRows ? drop / 2 : 0);
    const start = (width - cardWidth - step * (count - 1)) / 2;
    return Array.from({ length: count }, (_, i) => {
      const fromMiddle = ((i - (count - 1) / 2) * step) / (Math.max(width, 9 * cardWidth) / 2);
      return {
        left: start + i * step,
        top,
        width: i === count - 1 ? cardWidth : step,
        height: at && !row ? drop : Math.min(height - top, cardWidth * ASPECT),
        degrees: fromMiddle * 7,
        sag: fromMiddle ** 2 * cardWidth * 0.26,
      };
    });
  });
  return { cardWidth, strips };
}
