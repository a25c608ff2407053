import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { PluginOption } from "vite";
import { VitePWA, type ManifestOptions } from "vite-plugin-pwa";
import type { ListedFile } from "../src/offline/protocol.ts";
import { buildStamp, pageHead } from "./pageHead.ts";

/** Every address is relative, so that a site in any folder is an app of its own. */
const MANIFEST: Partial<ManifestOptions> = {
  name: "Oddtrick",
  short_name: "Oddtrick",
  description: "Play Whist, Two-player Whist, Widow Whist and Bid Whist.",
  start_url: "./",
  scope: "./",
  display: "standalone",
  theme_color: "#0c2a20",
  background_color: "#0c2a20",
  categories: ["games"],
  icons: [
    { src: "icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "icon-512.png", sizes: "512x512", type: "image/png" },
    { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
};

function listed(folder: string, url: string): ListedFile {
  const bytes = readFileSync(join(folder, url));
  // Some hosts add to every page that they send, so the page is known by its stamp and not by a checksum.
  if (url === "index.html") return { url, revision: buildStamp(bytes.toString()) };
  const digest = createHash("sha256").update(bytes).digest("base64");
  return { url, revision: url.startsWith("assets/") ? null : digest, integrity: `sha256-${digest}` };
}

/** Makes either home installable: its page's head, its manifest, and a service worker that lists its files. */
export function offline(mode: string): PluginOption {
  const isSite = mode === "site";
  let folder = "";
  return [
    { name: "offline", configResolved: ({ root, build }) => void (folder = resolve(root, build.outDir)) },
    pageHead(isSite),
    VitePWA({
      strategies: "injectManifest",
      srcDir: `src/offline/worker/${isSite ? "site" : "served"}`,
      filename: "sw.ts",
      injectRegister: false,
      manifest: MANIFEST,
      includeManifestIcons: false,
      // The plugin would list the manifest a second time, with no checksum.
      integration: {
        beforeBuildServiceWorker: (all) => void delete all.injectManifest.additionalManifestEntries,
      },
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: ["**/*"],
        globIgnores: ["preview.png"],
        maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
        manifestTransforms: [
          (files) => ({
            // The order in which a folder lists its files differs between machines, and the bundle must not.
            manifest: files
              .sort((one, other) => (one.url < other.url ? -1 : 1))
              .map(({ url, size }) => ({ ...listed(folder, url), size })),
          }),
        ],
      },
    }),
  ];
}
