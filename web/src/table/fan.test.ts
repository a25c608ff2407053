import { expect, test } from "vitest";
import { fan } from "./fan";

const DECK = [..."SHCD"].flatMap((suit) => [..."AKQJT98765432"].map((rank) => rank + suit));

test.each([
  [352, 164],
  [382, 211],
  [632, 90],
  [836, 97],
  [760, 190],
  [1272, 160],
])("in a box of %i by %i, every card of any hand is inside and wide enough to tap", (width, height) => {
  for (let size = 1; size <= 18; size++) {
    for (let first = 0; first < 13; first++) {
      const { strips } = fan(DECK.slice(first, first + size), width, height);
      expect(strips).toHaveLength(size);
      for (const strip of strips) {
        expect(strip.width).toBeGreaterThanOrEqual(32);
        expect(strip.height).toBeGreaterThanOrEqual(44);
        expect(strip.left).toBeGreaterThanOrEqual(0);
        expect(strip.left + strip.width).toBeLessThanOrEqual(width);
        expect(strip.top + strip.height).toBeLessThanOrEqual(height + 0.01);
      }
    }
  }
});
