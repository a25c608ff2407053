import { decompress } from "fzstd";
import type { PyodideAPI } from "pyodide";
import runtimeUrl from "pyodide/pyodide.asm.js?url";
import { interpreter, library, oddtrick } from "virtual:python-files";
import { Downloads } from "./pythonDownloads";
import { loadPyodideFrom } from "./pyodideLoader";
import { filesInTar, fromGzip, fromZstandard } from "./unpacking";

export { DownloadError } from "./pythonDownloads";

/** Pyodide's JavaScript is about this large as a host compresses it, which is near enough for progress. */
const RUNTIME_SIZE = 220_000;

/** Starts Python, where `import oddtrick` then works. `onProgress` is given the share downloaded, up to 1. */
export async function startPython(onProgress: (share: number) => void): Promise<PyodideAPI> {
  const downloads = new Downloads(onProgress);
  const [wasm, standardLibrary, tar] = await Promise.all([
    downloads
      .file(interpreter, (bytes) => fromZstandard(bytes, interpreter.size))
      .then((bytes) => WebAssembly.compile(bytes)),
    downloads.file(library, (bytes) => fromZstandard(bytes, library.size)),
    downloads.file(oddtrick, (bytes) => fromGzip(bytes).then(decompress)),
    downloads.script({ url: runtimeUrl, size: RUNTIME_SIZE }),
  ]);
  return loadPyodideFrom(wasm, standardLibrary, filesInTar(tar));
}
