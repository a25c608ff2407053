// A server's service worker stands in only when the server does not answer, so it never holds back a new client.
import { ROUTES } from "../../../routing/paths";
import { isAsset, isOwnFile, keptCopy, PAGE } from "../files";
import { followLifecycle } from "../lifecycle";

declare const self: ServiceWorkerGlobalScope;

/** A proxy answers with these when the server behind it is down. */
const GATEWAY_ERRORS = [502, 503, 504];

const firstPart = (path: string) => path.split("/")[1];
const PAGES = new Set(Object.values(ROUTES).map(firstPart));

async function serverFirst(request: Request, standIn: string): Promise<Response> {
  const answer = await fetch(request).catch(() => Response.error());
  const isDown = answer.type === "error" || GATEWAY_ERRORS.includes(answer.status);
  return (isDown && (await keptCopy(standIn))) || answer;
}

followLifecycle();
self.addEventListener("install", () => void self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { url } = request;
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && PAGES.has(firstPart(new URL(url).pathname)))
    event.respondWith(serverFirst(request, PAGE));
  else if (isAsset(url)) event.respondWith(keptCopy(url).then((kept) => kept ?? fetch(request)));
  else if (isOwnFile(url)) event.respondWith(serverFirst(request, url));
});
