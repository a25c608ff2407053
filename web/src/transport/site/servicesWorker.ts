import { proxy } from "comlink";
import type { DeviceFault } from "../device";
import { doReviewJob, endReviewWorker } from "./reviewWorker";
import type { PageCallbacks, Services } from "./services.worker";
import { onStatus, status, updateStatus } from "./status";
import { WatchedWorker } from "./WatchedWorker";

/**
 * The expert loads during its first move, for about two seconds, and many times that on an overloaded device. A new
 * worker would have to do the same again.
 */
const PATIENCE_SECONDS = { starting: 120, ready: 60 };
/** A worker that dies this soon after the last one would probably go on dying, so the player is asked. */
const REPEAT_MS = 30_000;

let worker: WatchedWorker<Services> | undefined;
let lastDeath = -Infinity;

/** Each follower of a table is sent its states as JSON. */
export const followers = new Map<number, (outcome: string) => void>();

const callbacks: PageCallbacks = {
  onProgress(progress) {
    if (["downloading", "starting"].includes(status().phase))
      updateStatus({ progress, phase: progress < 1 ? "downloading" : "starting" });
  },
  onStorageFault: (fault) => (fault === "storage-newer" ? fail(fault) : updateStatus({ fault })),
  onFollowed: (follower, outcome) => followers.get(follower)?.(outcome),
  review: doReviewJob,
};

/** Starts the services, unless they are running or starting already. */
export function startServices(): void {
  if (worker) return;
  const starting = new WatchedWorker<Services>(
    new Worker(new URL("./services.worker.ts", import.meta.url), { type: "module", name: "services" }),
    PATIENCE_SECONDS.starting,
    () => (starting.hasBegun ? replaceDeadWorker() : fail("download")),
  );
  worker = starting;
  updateStatus({ phase: "downloading", progress: 0, fault: undefined });
  starting
    .run((services) => services.start(proxy(callbacks), status().isUnsaved))
    .then(
      (fault) => {
        if (fault) return fail(fault);
        starting.patience = PATIENCE_SECONDS.ready;
        updateStatus({ phase: "ready", progress: 1 });
      },
      () => worker === starting && fail("unsupported"),
    );
}

/** Returns the worker if the services are running in it. */
export const runningServices = () => (status().phase === "ready" ? worker : undefined);

/** Waits for the services, through any failure to start, so that a tap made meanwhile is kept. */
export async function readyServices(): Promise<WatchedWorker<Services>> {
  if (status().phase !== "failed") startServices();
  let running: WatchedWorker<Services> | undefined;
  while (!(running = runningServices())) {
    await new Promise<void>((resume) => {
      const stop = onStatus(() => runningServices() && (stop(), resume()));
    });
  }
  return running;
}

function replaceDeadWorker(): void {
  const isRepeat = performance.now() - lastDeath < REPEAT_MS;
  lastDeath = performance.now();
  if (isRepeat) return fail("stopped");
  const wasReady = status().phase === "ready";
  endWorkers();
  startServices();
  if (wasReady) updateStatus({ hasRestarted: true });
}

function fail(fault: DeviceFault): void {
  endWorkers();
  updateStatus({ phase: "failed", fault });
}

function endWorkers(): void {
  worker?.end();
  worker = undefined;
  endReviewWorker();
}
