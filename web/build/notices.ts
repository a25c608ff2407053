import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const BUNDLED = [
  { name: "preact", file: "../node_modules/preact/LICENSE" },
  // Its package names the Unlicense, and does not carry the text.
  { name: "wouter-preact", file: "./licences/wouter-preact.txt" },
  { name: "regexparam", file: "../node_modules/regexparam/license" },
  { name: "openapi-fetch", file: "../node_modules/openapi-fetch/LICENSE" },
  { name: "uqr", file: "../node_modules/uqr/LICENSE" },
  { name: "valibot", file: "../node_modules/valibot/LICENSE.md" },
  {
    name: "pako",
    file: "../node_modules/pako/LICENSE",
    note: "It is a port of zlib, by Jean-loup Gailly and Mark Adler, which is under the zlib licence.\n\n",
  },
  {
    name: "@heruka_urgyen/react-playing-cards",
    file: "../node_modules/@heruka_urgyen/react-playing-cards/LICENSE",
    note: "The card faces are by Adrian Kennard, under CC0.\n\n",
  },
];

/** Ships the licence of everything in the bundle that is not ours. */
export function notices(): Plugin {
  return {
    name: "notices",
    generateBundle() {
      const sections = BUNDLED.map(({ name, file, note = "" }) => {
        const licence = readFileSync(new URL(file, import.meta.url), "utf8");
        return `== ${name} ==\n\n${note}${licence.trim()}\n`;
      });
      this.emitFile({ type: "asset", fileName: "notices.txt", source: sections.join("\n") });
    },
  };
}
