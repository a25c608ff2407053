// web/build/pythonFiles.ts makes these modules, for the static site only.

/** These answers were worked out during the build, so that the first page and Rules need no Python. */
declare module "virtual:prebuilt" {
  export const catalogue: import("../schema").Catalogue;
  /** Each game's guide, as HTML, under its default rules. */
  export const guides: Record<string, () => Promise<string>>;
}

/** Each of these files is gzipped, whatever the host does. */
declare module "virtual:python-files" {
  type Download = import("./pythonDownloads").Download;
  /** Pyodide's WebAssembly. */
  export const interpreter: Download;
  /** A zip of the modules that are not ours. */
  export const library: Download;
  /** A tar of our package. */
  export const oddtrick: Download;
}
