import type { State } from "../transport/schema";
import { frameDuration, framesBetween, isTakenBack, type Frame } from "./frames";

const BACKLOG_TO_HURRY = 14;
const BACKLOG_TO_SKIP = 40;

/** Takes states as fast as the server sends them, and shows them at a speed that a person can follow. */
export class Pacer {
  pace = 1;
  private latest?: State;
  private earlier?: Frame;
  private shown?: Frame;
  private shownAt = 0;
  private waiting: Frame[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly show: (frame: Frame) => void) {}

  add(state: State): void {
    if (this.latest && state.version <= this.latest.version) return;
    if (this.waiting.length > BACKLOG_TO_SKIP) this.waiting = [];
    if (this.latest && isTakenBack(this.latest.view, state.view))
      [this.waiting, this.shown] = [[], undefined];
    this.waiting.push(...framesBetween(this.latest, state));
    this.latest = state;
    this.advance();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private advance(): void {
    this.stop();
    const next = this.waiting[0];
    if (!next) return;
    const pace = this.waiting.length > BACKLOG_TO_HURRY ? this.pace / 2 : this.pace;
    const due = this.shown ? this.shownAt + frameDuration(this.earlier, this.shown, next, pace) : 0;
    const wait = due - performance.now();
    if (wait > 0) this.timer = setTimeout(() => this.step(next), wait);
    else this.step(next);
  }

  private step(next: Frame): void {
    this.waiting.shift();
    [this.earlier, this.shown, this.shownAt] = [this.shown, next, performance.now()];
    this.show(next);
    this.advance();
  }
}
