import { loadPyodide, type PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";

// Pyodide's loader fetches its own files under fixed names, with no progress, and waits for ever if that
// fails. This file hands it ours instead. It leans on that loader's inside, so check it with each new Pyodide.

type Settings = {
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): object;
};

/** Running pyodide.asm.js defines this function, and the loader calls it. */
const scope = globalThis as unknown as { _createPyodideModule: (settings: Settings) => Promise<unknown> };

/** The interpreter marks a failed call to JavaScript with a value that it gets from its loader. */
function sentinel(): WebAssembly.ModuleImports {
  const marker = Symbol("failed call");
  return { create_sentinel: () => marker, is_sentinel: (value: unknown) => value === marker };
}

/** Starts Pyodide from files in hand, with `packages` in its site-packages. pyodide.asm.js must have run. */
export async function loadPyodideFrom(
  wasm: WebAssembly.Module,
  standardLibrary: Uint8Array<ArrayBuffer>,
  packages: Iterable<[string, Uint8Array]>,
): Promise<PyodideAPI> {
  const { fetch } = globalThis;
  const create = scope._createPyodideModule;
  const indexURL = new URL("./pyodide/", location.href).href;
  const stdLibURL = `${indexURL}library`;

  globalThis.fetch = (address, options) => {
    if (!(address instanceof URL && address.href.startsWith(indexURL))) return fetch(address, options);
    return Promise.resolve(new Response(address.href === stdLibURL ? standardLibrary : null));
  };
  scope._createPyodideModule = (settings) =>
    new Promise((resolve, reject) => {
      settings.instantiateWasm = (imports, done) => {
        WebAssembly.instantiate(wasm, { ...imports, sentinel: sentinel() })
          .then((instance) => done(instance, wasm))
          .catch(reject);
        return {};
      };
      create(settings).then(resolve, reject);
    });

  try {
    return await loadPyodide({
      indexURL,
      stdLibURL,
      packageBaseUrl: indexURL,
      // The site installs no packages, so it ships no list of them.
      lockFileContents: JSON.stringify({ info, packages: {} }),
      fsInit(files, { sitePackages }) {
        for (const [name, bytes] of packages) {
          const path = `${sitePackages}/${name}`;
          files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
          files.writeFile(path, bytes);
        }
        return Promise.resolve();
      },
    });
  } finally {
    Object.assign(globalThis, { fetch, _createPyodideModule: create });
  }
}
