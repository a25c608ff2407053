import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Plugin } from "vite";
import { madeFiles } from "./pythonFiles.ts";

/** A file is given by its path from this folder. licences/ has the texts that npm's packages do not carry. */
type Notice = { name: string; files: string[]; note?: string };

const npm = (name: string, file = "LICENSE", note?: string): Notice => ({
  name,
  files: [`../node_modules/${name}/${file}`],
  note,
});
const kept = (name: string, file: string, note?: string): Notice => ({
  name,
  files: [`licences/${file}.txt`],
  note,
});

const IN_BOTH_HOMES = [
  { name: "Oddtrick", files: ["../../LICENSE"] },
  npm("preact"),
  kept("wouter-preact", "wouter-preact"),
  npm("regexparam", "license"),
  npm("uqr"),
  npm("valibot", "LICENSE.md"),
  npm(
    "pako",
    "LICENSE",
    "It is a port of zlib, by Jean-loup Gailly and Mark Adler, which is under the zlib licence.",
  ),
  npm("@heruka_urgyen/react-playing-cards", "LICENSE", "The card faces are by Adrian Kennard, under CC0."),
];

const SERVER_ONLY = [npm("openapi-fetch")];

const read = (file: string) => readFileSync(resolve(import.meta.dirname, file), "utf8").trim();

/** The licence files of a Python package that scripts/site has installed. */
function pypi(name: string): Notice {
  const { packages } = madeFiles();
  const ownLicence = new RegExp(`^${name.replaceAll("-", "_")}-.*\\.dist-info/(licenses/)?LICENSE`);
  const files = readdirSync(packages, { recursive: true, encoding: "utf8" }).filter((file) =>
    ownLicence.test(file),
  );
  if (!files.length) throw new Error(`The package ${name} has no licence file.`);
  return { name, files: files.sort().map((file) => join(packages, file)) };
}

/** Check the parts of Pyodide against each new version of it. */
function siteOnly(): Notice[] {
  const { version } = JSON.parse(read("../node_modules/pyodide/package.json")) as { version: string };
  return [
    npm("comlink"),
    npm("idb"),
    npm("fzstd"),
    pypi("markdown-it-py"),
    pypi("mdurl"),
    kept(
      "Pyodide and hiwire",
      "mpl-2.0",
      `This site carries Pyodide ${version}, compiled and compressed, with its source unchanged. ` +
        `That source is at https://github.com/pyodide/pyodide/tree/${version}, and the source of hiwire, ` +
        "which is built into it, is at https://github.com/hoodmane/hiwire.",
    ),
    kept(
      "Python",
      "python",
      "Pyodide is CPython, with the patches that are in Pyodide's source. This site carries a part of its " +
        "library, as bytecode. The notices from here on are for what is built into Python and Pyodide.",
    ),
    kept("Parts of Python by others", "python-parts"),
    kept("HACL*", "hacl"),
    kept("Expat", "expat"),
    kept("libffi", "libffi"),
    kept("zlib", "zlib"),
    kept("bzip2", "bzip2"),
    kept("Emscripten", "emscripten"),
    kept("musl", "musl"),
    kept(
      "libc++, libc++abi and compiler-rt",
      "llvm-exceptions",
      "These are by the LLVM Project, under the Apache License 2.0, which is above under comlink, " +
        "with these exceptions.",
    ),
    kept("MiniLZ4", "mini-lz4"),
    kept("error-stack-parser and stackframe", "error-stack-parser"),
  ];
}

/** Ships the licence of everything that the home is built from. */
export function notices(mode: string): Plugin {
  return {
    name: "notices",
    generateBundle() {
      const sections = [...IN_BOTH_HOMES, ...(mode === "site" ? siteOnly() : SERVER_ONLY)].map(
        ({ name, files, note }: Notice) => [`== ${name} ==`, ...(note ? [note] : []), ...files.map(read)],
      );
      this.emitFile({ type: "asset", fileName: "notices.txt", source: `${sections.flat().join("\n\n")}\n` });
    },
  };
}
