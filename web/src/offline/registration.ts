import { useEffect, useState } from "preact/hooks";
import { device } from "../transport";
import type { PageMessage, Report } from "./protocol";
import { holdThisBuild } from "./tabs";
import { BUILD, FOLDER } from "./thisPage";

const FIRST_RETRY_MS = 5000;
const CHECK_EVERY_MS = 3_600_000;
const LONGEST_TAKEOVER_MS = 10_000;
const LULL_MS = 300;

export interface OfflineStatus {
  /** Whether every file is kept. It is `unknown` until the worker has said, and where there can be no worker. */
  files: "unknown" | "saving" | "kept" | "failed";
  /** A whole new build is `waiting` to take over, or has done and is `active`, while this page is of the old one. */
  update?: "waiting" | "active";
  /** The update was there already when this page was opened. */
  wasWaiting?: boolean;
}

let status: OfflineStatus = { files: "unknown" };
let registration: ServiceWorkerRegistration | undefined;
let hasWorkerChanged = false;
let isTakingOver = false;
let failures = 0;
let timer: number | undefined;
const changes = new EventTarget();

function change(news: Partial<OfflineStatus>): void {
  status = { ...status, ...news };
  changes.dispatchEvent(new Event("change"));
}

const send = (worker: ServiceWorker | null | undefined, message: PageMessage) => worker?.postMessage(message);

function checkIn(ms: number): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => void check(), ms);
}

function retryLater(): void {
  if (!registration?.active) change({ files: "failed" });
  checkIn(Math.min(CHECK_EVERY_MS, FIRST_RETRY_MS * 2 ** failures++));
}

function followInstall(): void {
  const worker = registration?.installing;
  if (!worker) return;
  if (!registration?.active) change({ files: "saving" });
  worker.onstatechange = () => {
    worker.onstatechange = null;
    if (worker.state === "redundant") return retryLater();
    failures = 0;
    if (registration?.active && registration.waiting) change({ update: "waiting" });
  };
}

function follow(found: ServiceWorkerRegistration): void {
  registration = found;
  found.onupdatefound = followInstall;
  followInstall();
  if (!isTakingOver) send(found.active, "report");
}

/** Installs the service worker if there is none, and otherwise asks the host for a newer one. */
async function check(): Promise<void> {
  checkIn(CHECK_EVERY_MS);
  try {
    // A failed first install removes the registration, and so does clearing the site's data.
    follow(await navigator.serviceWorker.register(`${FOLDER}sw.js`, { updateViaCache: "none" }));
    if (!registration?.installing) await registration?.update();
  } catch (error) {
    // A TypeError is a failed download. Anything else is the browser's refusal, which would be repeated.
    if (error instanceof TypeError) retryLater();
  }
}

function onReport({ data, source }: MessageEvent<Report>): void {
  // A site in a folder above this one has a worker too.
  if (source !== registration?.active) return;
  const files = data.isComplete ? "kept" : "failed";
  // Until the worker changes, a page of another build came from the host, and is the newer of the two.
  const isOld = hasWorkerChanged && data.build !== BUILD;
  change({ files, update: registration.waiting ? "waiting" : isOld ? "active" : undefined });
}

/** Resolves when the page has all that it needs itself, so that keeping files does not compete with it. */
async function pageLoaded(): Promise<void> {
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  await new Promise<void>((ready) => {
    const look = () => (device?.status().phase ?? "ready") === "ready" && ready();
    device?.onStatus(look);
    look();
  });
}

/** Keeps the product's files, and looks for a new version every hour and whenever the player comes back. */
export async function keepOffline(): Promise<void> {
  // A browser has no service workers over plain HTTP, or may refuse them along with storage.
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers) return;
  holdThisBuild();
  workers.onmessage = onReport;
  workers.oncontrollerchange = () => {
    hasWorkerChanged = true;
    send(registration?.active, "report");
  };
  const found = await workers.getRegistration(FOLDER).catch(() => undefined);
  if (found?.scope === FOLDER) {
    follow(found);
    if (found.active && found.waiting) change({ update: "waiting", wasWaiting: true });
  }
  // An installed build that cannot start must still be able to find the one that mends it.
  if (!registration?.active) await pageLoaded();
  addEventListener("online", () => void check());
  document.addEventListener("visibilitychange", () => document.hidden || void check());
  await check();
}

/** Resolves when the page has stopped fetching files, or at the deadline. */
async function lull(deadline: AbortSignal): Promise<void> {
  let hasFetched = true;
  const fetches = new PerformanceObserver(() => (hasFetched = true));
  fetches.observe({ type: "resource" });
  while (hasFetched && !deadline.aborted) {
    hasFetched = device?.status().phase === "downloading";
    await new Promise((later) => (AbortSignal.timeout(LULL_MS).onabort = later));
  }
  fetches.disconnect();
}

/** Puts the newest build in charge, and says whether this page must now be loaded again to be of it. */
export async function activateUpdate(): Promise<boolean> {
  // A request or message that reaches Chromium's old worker as it stops keeps it in charge for half a minute.
  isTakingOver = true;
  if (status.update === "waiting") await lull(AbortSignal.timeout(LONGEST_TAKEOVER_MS));
  const deadline = AbortSignal.timeout(LONGEST_TAKEOVER_MS);
  await new Promise<void>((done) => {
    const look = () => status.update !== "waiting" && done();
    changes.addEventListener("change", look, { signal: deadline });
    deadline.onabort = () => done();
    send(registration?.waiting, "take-over");
    look();
  });
  isTakingOver = false;
  return status.update === "active";
}

/** Loads the page again as the newest build that the browser has, for when this one cannot go on. */
export const reloadAsNewest = () => void activateUpdate().then(() => location.reload());

export function useOfflineStatus(): OfflineStatus {
  const [shown, setShown] = useState(status);
  useEffect(() => {
    const show = () => setShown(status);
    changes.addEventListener("change", show);
    show();
    return () => changes.removeEventListener("change", show);
  }, []);
  return shown;
}
