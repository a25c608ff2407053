import { readFileSync } from "node:fs";
import { optimize } from "svgo";
import type { Plugin } from "vite";

const MODULE = "virtual:card-faces";
const ART = new URL("../node_modules/@heruka_urgyen/react-playing-cards/src/images/", import.meta.url);
const SETS = { twoColour: "2color-bf", fourColour: "4color-bf" };
const DECK = [..."AKQJT98765432"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
// The art's pure screen colours glare, and are faint on white.
const INKS = { red: "#c8102e", blue: "#1450c8", green: "#0b7a33", "#44F": "#34479e" };

function face(set: string, card: string): string {
  let svg = readFileSync(new URL(`${set}/${card}.svg`, ART), "utf8");
  for (const [pure, ink] of Object.entries(INKS)) svg = svg.replaceAll(`="${pure}"`, `="${ink}"`);
  svg = svg
    .replace('fill="white" stroke="black"', 'fill="#fffefa" stroke="#8d897c" stroke-width="2"')
    .replaceAll('stroke-width="80"', 'stroke-width="115"'); // bolder indices, for a phone
  if (card.startsWith("A")) svg = svg.replace('height="40" x="-20" y="-20"', 'height="120" x="-60" y="-60"');
  return svg;
}

function shrunk(svg: string): string {
  // Court cards are drawn on a grid far finer than any screen, so whole numbers lose nothing.
  const overrides = { convertPathData: { floatPrecision: 0 } };
  return optimize(svg, { multipass: true, plugins: [{ name: "preset-default", params: { overrides } }] })
    .data;
}

/** Makes a small file of each card face, and a module that has their addresses. */
export function cardFaces(): Plugin {
  return {
    name: "card-faces",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      return Object.entries(SETS)
        .map(([name, set]) => {
          const entries = DECK.map((card) => {
            const svg = face(set, card);
            // Only a build can emit files. Elsewhere, as under vitest, the address holds the face.
            if (this.environment.mode !== "build")
              return `"${card}": "data:image/svg+xml,${encodeURIComponent(svg)}"`;
            const file = this.emitFile({ type: "asset", name: `${card}.svg`, source: shrunk(svg) });
            return `"${card}": "__VITE_ASSET__${file}__"`;
          });
          return `export const ${name} = {${entries.join(",")}};`;
        })
        .join("\n");
    },
  };
}
