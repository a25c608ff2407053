import { loadPyodide } from "./pyodide.mjs";

const python = await loadPyodide();
python.runPython("1 + 1");
postMessage(python._module.HEAPU8.length);
