// Runs the `main` of a Python module in Pyodide. pyodide.py passes the job as JSON.
import { pathToFileURL } from "node:url";

const { pyodide, library, mounts, module } = JSON.parse(process.argv[2]);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
const env = {
  PYTHONPATH: "/build",
  PYTHONDONTWRITEBYTECODE: "1",
  // A fixed seed keeps the order of sets, and so the bytes of the output, the same in every build.
  PYTHONHASHSEED: "0",
  // Bytecode keeps its line numbers. Columns would only underline source, which the site does not have.
  PYTHONNODEBUGRANGES: "1",
};
const python = await loadPyodide({ indexURL: pyodide, stdLibURL: library, env });
for (const [inside, outside] of Object.entries(mounts)) python.mountNodeFS(inside, outside);
try {
  // Python has already noted that the folders were not there, before they were mounted.
  python.runPython(`import sys; sys.path_importer_cache.clear(); import ${module}; ${module}.main()`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
