// web/build/pythonFiles.ts makes these modules, for the static site only.

/** These answers were worked out during the build, so that the first page and Rules need no Python. */
declare module "virtual:prebuilt" {
  export const catalogue: import("../schema").Catalogue;
  /** Each game's guide, as HTML, under its default rules. */
  export const guides: Record<string, () => Promise<string>>;
}

/** The build compresses these files itself, so their size does not depend on the host. */
declare module "virtual:python-files" {
  type Download = import("./pythonDownloads").Download;
  /** This is Pyodide's WebAssembly, as Zstandard. */
  export const interpreter: Download;
  /** This is a zip of the modules that are not ours, as Zstandard. */
  export const library: Download;
  /** This is a tar of our package, as gzip. Half of it is weights, which nothing packs tighter. */
  export const oddtrick: Download;
}
