import { IS_STATIC_SITE } from "../platform/build";
import { isStorageRefused } from "../storage/local";
import { padTickets } from "../storage/tickets";
import { transport } from "../transport";
import { errorMessage, errorReason, failedWith } from "../transport/errors";
import { randomId } from "../transport/randomId";
import { retryAfterMs, retryDelay } from "../transport/retry";
import type { NewChange, PadState } from "../transport/schema";
import { announce, markRefused, removeWaiting, waitingFor } from "./outbox";

const POLL_MS = 2000;
/** A tab that has held the lock this long is taken to be asleep, since its request would have timed out. */
const LONGEST_TURN_MS = 12_000;

/** A connection sends a pad's waiting changes in order, and keeps its state fresh while a page shows it. */
export class PadConnection {
  /** The state as it was last heard, which outlasts the page so that the pad opens again with no signal. */
  pad?: PadState;
  /** Why the pad cannot be reached just now. */
  outage = "";
  /** Why asking again would not help: the pad is gone, or damaged. */
  fault = "";
  /** Whether the last fault was that there is no such pad. */
  isMissing = false;
  private viewers = 0;
  private failures = 0;
  private answersReceived = 0;
  private waitingForLockSince?: number;
  private isRunning = false;
  private resume = () => {};

  constructor(readonly id: string) {}

  /** Follows the pad until the function that it returns is called. */
  view(): () => void {
    this.viewers++;
    this.tryAgain();
    return () => void this.viewers--;
  }

  tryAgain(): void {
    this.fault = "";
    this.wake();
    announce();
  }

  /** Does what is due now, without waiting for the next try. */
  wake(): void {
    this.resume();
    this.start();
  }

  start(): void {
    if (!this.isRunning) void this.run();
  }

  /** Makes one attempt at a change that makes sense only for the pad as it is shown now. */
  async changeNow(change: Omit<NewChange, "id">, version?: number): Promise<void> {
    this.receive(await transport.changePad(this.id, { ...change, id: randomId(), version }, this.token));
    announce();
  }

  private get token(): string | undefined {
    return padTickets()[this.id]?.token;
  }

  private get nextChange(): NewChange | undefined {
    const [first] = waitingFor(this.id);
    return this.token && !first?.refusal ? first?.change : undefined;
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    while (!this.fault && (this.viewers || this.nextChange)) {
      const woken = new Promise<void>((resume) => (this.resume = resume));
      const wait = await this.sync();
      announce();
      if (wait) await Promise.race([woken, new Promise((resume) => setTimeout(resume, wait))]);
    }
    this.isRunning = false;
    this.waitingForLockSince = undefined;
  }

  /** Sends what is waiting, or else fetches the pad. Returns how long to wait before the next call. */
  private async sync(): Promise<number> {
    const isSending = Boolean(this.nextChange);
    if (!isSending) this.waitingForLockSince = undefined;
    try {
      if (!isSending) await this.refresh();
      else if (!(await this.sendInTurn())) return POLL_MS;
      this.outage = "";
      this.failures = 0;
      return isSending ? 0 : POLL_MS;
    } catch (error) {
      this.isMissing = failedWith(error, "not-found");
      if (failedWith(error, "not-found", "damaged")) this.fault = error.message;
      else this.outage = failedWith(error, "no-answer") && !IS_STATIC_SITE ? "Offline." : errorReason(error);
      // A server that cannot store may still show the pad, on which more hands can then be entered.
      if (isSending && this.viewers && !this.pad) await this.refresh().catch(() => {});
      return retryDelay(this.failures++, retryAfterMs(error));
    }
  }

  /**
   * Returns false if another tab is sending. Browsers withhold locks over plain HTTP, so there two tabs may send
   * one change, whose id still gives it one effect.
   */
  private async sendInTurn(): Promise<boolean> {
    const sendAll = async () => {
      this.waitingForLockSince = undefined;
      for (let change; (change = this.nextChange);) await this.send(change);
      return true;
    };
    this.waitingForLockSince ??= Date.now();
    const isOverdue = Date.now() - this.waitingForLockSince > LONGEST_TURN_MS;
    // A browser that refuses storage refuses locks too, and its tabs share nothing.
    if (!navigator.locks || isStorageRefused() || isOverdue) return sendAll();
    return await navigator.locks.request(
      `pad ${this.id}`,
      { ifAvailable: true },
      (lock) => lock !== null && sendAll(),
    );
  }

  private async send(change: NewChange): Promise<void> {
    try {
      this.receive(await transport.changePad(this.id, change, this.token));
      removeWaiting(this.id, change);
    } catch (error) {
      if (!failedWith(error, "rejected", "not-found", "wrong-token", "damaged")) throw error;
      markRefused(this.id, change, errorMessage(error));
    }
  }

  private async refresh(): Promise<void> {
    const before = this.answersReceived;
    const pad = await transport.getPad(this.id);
    // The answer to a change that was made meanwhile may be the newer.
    if (this.answersReceived === before) this.receive(pad);
  }

  private receive(pad: PadState): void {
    this.pad = pad;
    this.answersReceived++;
  }
}

const connections = new Map<string, PadConnection>();

export function connectionTo(id: string): PadConnection {
  if (!connections.has(id)) connections.set(id, new PadConnection(id));
  return connections.get(id)!;
}
