// The static site's service worker answers from one whole build. A newer one waits until a page says to take over.
import { FOLDER, isAsset, isOwnFile, keptCopy, PAGE } from "../files";
import { followLifecycle } from "../lifecycle";

declare const self: ServiceWorkerGlobalScope;

followLifecycle();

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname === FOLDER ? PAGE : origin + pathname;
  if (request.method !== "GET" || !(isOwnFile(url) || isAsset(url))) return;
  event.respondWith(keptCopy(url).then((kept) => kept ?? fetch(request)));
});
