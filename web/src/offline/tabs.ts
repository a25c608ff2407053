// Tabs learn of each other by locks, which a browser frees however a tab ends, and keeps while one sleeps.
import { busyLock, heldLocks, pageLock } from "./protocol";
import { BUILD, FOLDER } from "./thisPage";

/** Shares a lock, and returns a function that gives it up. */
function share(name: string): () => Promise<unknown> {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  // Where locks are withheld or refused, so are service workers.
  const ended = navigator.locks?.request(name, { mode: "shared" }, () => held).catch(() => {});
  return () => (release(), ended);
}

let endBusy: ReturnType<typeof share> | undefined;
let released: Promise<unknown> | undefined;

/** Tells the service worker to keep the files of this page's build for as long as the page is open. */
export const holdThisBuild = () => void share(pageLock(FOLDER, BUILD));

/** Tells every tab whether this one has something on screen that a new version must wait for. */
export function setBusy(isBusy: boolean): void {
  if (isBusy) endBusy ??= share(busyLock(FOLDER));
  else if (endBusy) [released, endBusy] = [endBusy(), undefined];
}

export async function isAnyTabBusy(): Promise<boolean> {
  await released;
  return (await heldLocks()).includes(busyLock(FOLDER));
}
