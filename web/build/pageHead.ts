import { createHash } from "node:crypto";
import type { HtmlTagDescriptor, Plugin } from "vite";
import { STAMP } from "../src/offline/protocol.ts";

/** A static host sends no such header, so the page carries its own. The server's is in response_headers.py. */
const SITE_POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'self'; object-src 'none'";
const CHARSET = '<meta charset="utf-8" />';
const SITE_HEAD = [
  CHARSET,
  `<meta http-equiv="Content-Security-Policy" content="${SITE_POLICY}" />`,
  '<meta name="referrer" content="no-referrer" />',
];
const SITE_NOSCRIPT = "Oddtrick needs JavaScript. Turn it on for this site, and load the page again.";

/** Returns the stamp that `pageHead` gave a built page. */
export const buildStamp = (html: string) => html.match(`name="${STAMP}" content="(\\w+)"`)![1]!;

const forSite = (html: string) =>
  html
    .replace('<html lang="en">', '<html lang="en" data-home="site">')
    .replace(CHARSET, SITE_HEAD.join("\n    "))
    .replace(/(?<=<noscript>).*(?=<\/noscript>)/s, SITE_NOSCRIPT);

/** Fits index.html to its home, and stamps it with a digest of the build. */
export function pageHead(isSite: boolean): Plugin {
  return {
    name: "page-head",
    transformIndexHtml: {
      order: "post",
      handler(source, { bundle = {} }) {
        const html = isSite ? forSite(source) : source;
        // The names of the assets have digests of their contents.
        const build = [html, ...Object.keys(bundle).sort()].join("\n");
        const content = createHash("sha256").update(build).digest("hex").slice(0, 16);
        const stamp: HtmlTagDescriptor = { tag: "meta", attrs: { name: STAMP, content }, injectTo: "head" };
        return { html, tags: [stamp] };
      },
    },
  };
}
