/// <reference lib="webworker" />
import { cacheName } from "../../platform/offlineCache";
import { heldLocks, pageLock, type ListedFile } from "../protocol";

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: ListedFile[] };

interface OwnFile extends ListedFile {
  /** This is the file's address in the cache, which all builds share, so that an unchanged file is kept once. */
  key: string;
}

const DOWNLOADS_AT_ONCE = 4;

export const FOLDER = self.registration.scope;
export const PAGE = `${FOLDER}index.html`;
const CACHE = cacheName(FOLDER);
const FILES = new Map(
  self.__WB_MANIFEST.map((file): [string, OwnFile] => {
    const url = new URL(file.url, FOLDER).href;
    return [
      url,
      { ...file, url, key: file.revision ? `${url}?v=${encodeURIComponent(file.revision)}` : url },
    ];
  }),
);
export const BUILD = FILES.get(PAGE)!.revision!;

export const isOwnFile = (url: string) => FILES.has(url);

/** Says whether an address is of a file that is named for its contents, in this build or another. */
export const isAsset = (url: string) => url.startsWith(`${FOLDER}assets/`);

/** Returns this build's copy of a file, or an asset of another build that an open page may still need. */
export const keptCopy = (url: string) =>
  caches.match(FILES.get(url)?.key ?? url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

async function isIntact(file: OwnFile, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (file.url === PAGE) return (await response.text()).includes(BUILD);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
  return file.integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/** Keeps a file, unless the host gives something else for it, as it may in the middle of being updated. */
async function keep(cache: Cache, file: OwnFile): Promise<void> {
  const kept = await keptCopy(file.url);
  if (kept && (await isIntact(file, kept))) return;
  // The browser's own copy will do however old it is, since it is checked.
  for (const mode of ["force-cache", "reload"] as const) {
    const response = await fetch(file.key, { cache: mode, priority: "low" });
    if (!(await isIntact(file, response.clone()))) continue;
    // A browser will not show a page from a response that was redirected, as index.html often is.
    return cache.put(file.key, new Response(response.body, { headers: response.headers }));
  }
  throw new Error(`The host's ${file.url} is not the one in this build.`);
}

/** Keeps every file of this build, or fails. What it kept before failing is not downloaded the next time. */
export async function keepAll(): Promise<void> {
  await navigator.locks.request(CACHE, { mode: "shared" }, async () => {
    const cache = await caches.open(CACHE);
    // The page is first, so that a host with another build is found out at once.
    await keep(cache, FILES.get(PAGE)!);
    const queue = [...FILES.values()];
    async function work() {
      for (let file; (file = queue.pop());) await keep(cache, file);
    }
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
  });
}

const keptKeys = async () => (await (await caches.open(CACHE)).keys()).map(({ url }) => url);

export async function isComplete(): Promise<boolean> {
  const kept = new Set(await keptKeys());
  return [...FILES.values()].every(({ key }) => kept.has(key));
}

/** Deletes the files of earlier builds, unless an open page is of another build, or one is on its way. */
export async function dropEarlierBuilds(): Promise<void> {
  await navigator.locks.request(CACHE, { ifAvailable: true }, async (lock) => {
    const pages = (await heldLocks()).filter((name) => name.startsWith(pageLock(FOLDER)));
    if (!lock || pages.some((name) => name !== pageLock(FOLDER, BUILD))) return;
    const { installing, waiting, active } = self.registration;
    if (installing || waiting || active?.state !== "activated") return;
    const own = new Set([...FILES.values()].map(({ key }) => key));
    const cache = await caches.open(CACHE);
    // A cache lists its oldest first. What follows this build's files is from a later one, whose install broke off.
    const keys = await keptKeys();
    const earlier = keys
      .slice(0, keys.findLastIndex((key) => own.has(key)) + 1)
      .filter((key) => !own.has(key));
    for (const key of earlier) await cache.delete(key, { ignoreVary: true });
  });
}
