import type { ClockState } from "../../transport/schema";
import { clockText, useSecondsLeft } from "../live/useSecondsLeft";

/** Counts down by itself, so that a tick redraws nothing else. */
export function HallClock({ clock, heardAt }: { clock: ClockState; heardAt: number }) {
  const left = useSecondsLeft(clock, heardAt);
  const stopped = left === 60 * clock.minutes ? "Not started" : "Paused";
  return (
    <p class="hall-clock" role="timer" data-is-up={!left}>
      <b>{clockText(left)}</b> <span>{!left ? "Time is up" : clock.is_running ? "Time left" : stopped}</span>
    </p>
  );
}
