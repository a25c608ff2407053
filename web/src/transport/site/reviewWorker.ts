import type { Reviewer } from "./review.worker";
import { WatchedWorker } from "./WatchedWorker";

/** A review's first job solves every position of a hand, which can take a slow phone a long time. */
const PATIENCE_SECONDS = 180;
const IDLE_MS = 60_000;

let worker: WatchedWorker<Reviewer> | undefined;
let idleTimer: number | undefined;
/** Stored reviews and those from links have a queue each, so two jobs can be under way. */
let jobs = 0;

/** Does a job in a second Python, so that no review holds up a game. Resolves to "" if that Python fails. */
export async function doReviewJob(job: string): Promise<string> {
  clearInterval(idleTimer);
  const current = (worker ??= new WatchedWorker<Reviewer>(
    new Worker(new URL("./review.worker.ts", import.meta.url), { type: "module", name: "reviews" }),
    PATIENCE_SECONDS,
    endReviewWorker,
  ));
  jobs++;
  try {
    return await current.run((reviewer) => reviewer.doJob(job));
  } catch {
    if (worker === current) endReviewWorker();
    return "";
  } finally {
    if (!--jobs) idleTimer = window.setInterval(endReviewWorker, IDLE_MS);
  }
}

/** Only ending a worker gives its memory back to the phone. */
export function endReviewWorker(): void {
  clearInterval(idleTimer);
  worker?.end();
  worker = undefined;
}
