import { defaultClientConditions, defineConfig } from "vite";
import { cardFaces } from "./build/cardFaces.ts";
import { notices } from "./build/notices.ts";
import { offline } from "./build/offline.ts";
import { pythonFiles } from "./build/pythonFiles.ts";

/** The mode `site` builds the static site, for scripts/site. Any other builds the server's client. */
export default defineConfig(({ mode }) => ({
  base: mode === "site" ? "./" : "/",
  resolve: { conditions: [mode, ...defaultClientConditions] },
  worker: { format: "es", plugins: () => [pythonFiles()] },
  plugins: [cardFaces(), notices(mode), pythonFiles(), offline(mode)],
  build: {
    outDir: "../src/oddtrick/server/static",
    // These are the oldest browsers, as public/browser-check.js and docs/playing.md state them.
    target: ["safari16", "ios16", "chrome111", "edge111", "firefox121"],
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: false,
  },
}));
