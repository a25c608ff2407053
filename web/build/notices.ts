import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const BUNDLED = {
  preact: "",
  uqr: "",
  "@heruka_urgyen/react-playing-cards": "The card faces are by Adrian Kennard, under CC0.\n\n",
};

/** Ships the licence of everything in the bundle that is not ours. */
export function notices(): Plugin {
  return {
    name: "notices",
    generateBundle() {
      const sections = Object.entries(BUNDLED).map(([name, note]) => {
        const licence = readFileSync(new URL(`../node_modules/${name}/LICENSE`, import.meta.url), "utf8");
        return `== ${name} ==\n\n${note}${licence.trim()}\n`;
      });
      this.emitFile({ type: "asset", fileName: "notices.txt", source: sections.join("\n") });
    },
  };
}
