import type { PageMessage, Report } from "../protocol";
import { BUILD, dropEarlierBuilds, isComplete, keepAll } from "./files";

declare const self: ServiceWorkerGlobalScope;

async function report(page: Client): Promise<void> {
  const send = (report: Report) => page.postMessage(report);
  const wasComplete = await isComplete();
  send({ build: BUILD, isComplete: wasComplete });
  if (wasComplete) return dropEarlierBuilds();
  // Anything on the same origin can empty the cache.
  await keepAll();
  send({ build: BUILD, isComplete: true });
}

/** Makes this worker install only with all its files, take charge of open pages, and answer their messages. */
export function followLifecycle(): void {
  self.addEventListener("install", (event) => event.waitUntil(keepAll()));
  self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
  self.addEventListener("message", (event) => {
    const message = event.data as PageMessage;
    if (message === "take-over") event.waitUntil(self.skipWaiting());
    // A repair that fails is tried again at the next report.
    if (message === "report") event.waitUntil(report(event.source as Client).catch(() => {}));
  });
}
