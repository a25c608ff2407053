import type { TableListener, Viewer } from "../interface";
import { retryDelay } from "../retry";
import type { State } from "../schema";
import type { Outcome } from "./call";
import { followers, runningServices } from "./servicesWorker";
import { onStatus } from "./status";
import { noticeStored } from "./storedNotices";

let lastFollower = 0;

/** Follows a table, and again in each worker that replaces a dead one. Returns a function that stops it. */
export function followTable(table: string, { token, count }: Viewer, listener: TableListener): () => void {
  const follower = ++lastFollower;
  let worker: ReturnType<typeof runningServices>;
  let retry: number | undefined;
  let failures = 0;

  // A call fails only if the worker has died, and then the status changes.
  function follow() {
    worker = runningServices();
    worker
      ?.run((services) => services.follow(follower, JSON.stringify([table, token, count])))
      .catch(() => {});
  }

  followers.set(follower, (text) => {
    const outcome = JSON.parse(text) as Outcome<State>;
    if ("answer" in outcome) {
      failures = 0;
      listener.onOutage("");
      return listener.onState(outcome.answer);
    }
    const { kind, cause } = outcome.refusal;
    if (kind === "not-found" || kind === "wrong-token" || kind === "damaged") {
      stop();
      return listener.onRefused(kind);
    }
    listener.onOutage(cause);
    retry = window.setTimeout(follow, retryDelay(failures++));
  });

  // A phone may drop the notices that come while a tab sleeps.
  const catchUp = () => noticeStored(table);

  function stop() {
    clearTimeout(retry);
    stopWatching();
    document.removeEventListener("visibilitychange", catchUp);
    followers.delete(follower);
    worker?.run((services) => services.unfollow(follower)).catch(() => {});
  }

  const stopWatching = onStatus(() => worker !== runningServices() && follow());
  document.addEventListener("visibilitychange", catchUp);
  follow();
  return stop;
}
