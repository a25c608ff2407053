import { expose } from "comlink";
import type { PyodideAPI } from "pyodide";
import { startPython } from "./python";

/** These let `WatchedWorker` find out that a worker has died or hung, since a browser has no event for that. */
const signsOfLife = {
  ping() {},
  /** Takes a lock that the browser frees when the worker ends. Resolves to whether this browser has locks. */
  hold: (lock: string) =>
    new Promise<boolean>((resolve) => {
      if (!("locks" in navigator)) return resolve(false);
      navigator.locks.request(lock, () => new Promise(() => resolve(true))).catch(() => resolve(false));
    }),
};

export type SignsOfLife = typeof signsOfLife;

export const offerToPage = (methods: object) => expose({ ...signsOfLife, ...methods });

/** Starts Python and imports a module. A fault from which Python cannot recover is raised as the worker's own. */
export async function importInPython<Module>(
  name: string,
  onProgress: (share: number) => void,
): Promise<Module> {
  const python = (await startPython(onProgress)) as PyodideAPI & { _api: { on_fatal?: unknown } };
  python._api.on_fatal = () => reportError(new Error("Python has stopped."));
  return python.pyimport(name) as Module;
}
