import { defineConfig } from "vite";
import { cardFaces } from "./build/cardFaces.ts";
import { notices } from "./build/notices.ts";

export default defineConfig({
  plugins: [cardFaces(), notices()],
  build: {
    outDir: "../src/oddtrick/server/static",
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: false,
  },
});
