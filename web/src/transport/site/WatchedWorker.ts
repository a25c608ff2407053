import { wrap, type Remote } from "comlink";
import { randomId } from "../randomId";
import type { SignsOfLife } from "./workerSide";

const PING_MS = 2000;

export class WorkerEndedError extends Error {}

/** A worker whose calls fail, and never hang, when it dies or stops answering. */
export class WatchedWorker<Methods> {
  /** Whether the worker's script was loaded and ran. */
  hasBegun = false;
  private hasEnded = false;
  private readonly remote: Remote<SignsOfLife>;
  private readonly pending = new Set<(error: Error) => void>();
  private readonly pinger: number;

  constructor(
    private readonly worker: Worker,
    /** The seconds for which the worker may be too busy to answer. */
    public patience: number,
    private readonly onDeath: () => void,
  ) {
    this.remote = wrap(worker);
    worker.onerror = (event) => {
      event.preventDefault();
      this.die();
    };
    void this.awaitLock();
    // Pings are counted, and not timed, since a phone's sleep stops the page as well as the worker.
    let unanswered = 0;
    this.pinger = window.setInterval(() => {
      if (++unanswered * PING_MS > 1000 * this.patience) this.die();
      else void this.remote.ping().then(() => (unanswered = 0));
    }, PING_MS);
  }

  run<Result>(call: (methods: Remote<Methods>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.hasEnded) return reject(new WorkerEndedError());
      this.pending.add(reject);
      void call(this.remote as unknown as Remote<Methods>)
        .then(resolve, reject)
        .finally(() => this.pending.delete(reject));
    });
  }

  end(): void {
    this.hasEnded = true;
    clearInterval(this.pinger);
    this.worker.terminate();
    this.pending.forEach((reject) => reject(new WorkerEndedError()));
  }

  private async awaitLock(): Promise<void> {
    const lock = `oddtrick.worker.${randomId()}`;
    const isHeld = await this.remote.hold(lock);
    this.hasBegun = true;
    if (isHeld) await navigator.locks.request(lock, () => this.die());
  }

  private die(): void {
    if (this.hasEnded) return;
    this.end();
    this.onDeath();
  }
}
