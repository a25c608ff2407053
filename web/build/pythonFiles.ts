import { readFileSync, statSync } from "node:fs";
import type { Plugin } from "vite";

const DOWNLOADS = ["interpreter", "library", "oddtrick"] as const;
const GUIDE = "virtual:guide/";

type Files = Record<(typeof DOWNLOADS)[number] | "prebuilt" | "packages", string>;
type Prebuilt = { catalogue: unknown; guides: Record<string, string> };

/** The paths of what scripts/site made before it ran Vite. */
export function madeFiles(): Files {
  const paths = process.env.ODDTRICK_PYTHON_FILES;
  if (!paths) throw new Error("The static site needs its Python. Build it with scripts/site FOLDER.");
  return JSON.parse(paths) as Files;
}

const prebuilt = () => JSON.parse(readFileSync(madeFiles().prebuilt, "utf8")) as Prebuilt;

function prebuiltModule(): string {
  const { catalogue, guides } = prebuilt();
  const loaders = Object.keys(guides).map(
    (game) => `${JSON.stringify(game)}: async () => (await import("${GUIDE}${game}")).default`,
  );
  return `export const catalogue = ${JSON.stringify(catalogue)};\nexport const guides = {${loaders.join()}};`;
}

function downloadsModule(): string {
  const files = madeFiles();
  return DOWNLOADS.map(
    (name) =>
      `import ${name}Url from ${JSON.stringify(`${files[name]}?url`)};\n` +
      `export const ${name} = { url: ${name}Url, size: ${statSync(files[name]).size} };`,
  ).join("\n");
}

function source(id: string): string | null {
  if (id === "virtual:prebuilt") return prebuiltModule();
  if (id === "virtual:python-files") return downloadsModule();
  return `export default ${JSON.stringify(prebuilt().guides[id.slice(GUIDE.length)])};`;
}

/** Makes the modules that src/transport/site/virtual.d.ts declares. */
export function pythonFiles(): Plugin {
  const isOurs = (id: string) =>
    ["virtual:prebuilt", "virtual:python-files"].includes(id) || id.startsWith(GUIDE);
  return {
    name: "python-files",
    resolveId: (id) => (isOurs(id) ? `\0${id}` : null),
    load: (id) => (id.startsWith("\0") && isOurs(id.slice(1)) ? source(id.slice(1)) : null),
  };
}
