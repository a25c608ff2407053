import type { PyodideAPI } from "pyodide";

/** A file that Python needs could not be had. Any other failure to start is the browser's own. */
export class DownloadError extends Error {}

/** Starts Python, where `import oddtrick` then works. `onProgress` is given the share downloaded, up to 1. */
export declare function startPython(onProgress: (share: number) => void): Promise<PyodideAPI>;
