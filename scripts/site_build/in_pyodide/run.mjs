// Runs the `main` of a Python module in Pyodide. pyodide.py passes the job as JSON.
import { pathToFileURL } from "node:url";

const { pyodide, library, mounts, module } = JSON.parse(process.argv[2]);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
// A fixed hash seed keeps the order of sets, and so the bytes of the output, the same in every build.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: "/build" };
const python = await loadPyodide({ indexURL: pyodide, stdLibURL: library, env });
for (const [inside, outside] of Object.entries(mounts)) python.mountNodeFS(inside, outside);
try {
  python.runPython(`import importlib; importlib.invalidate_caches(); importlib.import_module("${module}").main()`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
