import type { ClockState } from "../../transport/schema";
import { clockText, useSecondsLeft } from "../live/useSecondsLeft";
import type { Desk } from "./useDesk";

export function Clock({ desk, clock }: { desk: Desk; clock: ClockState }) {
  const seconds = useSecondsLeft(clock, desk.heardAt);
  const button = (press: string, label: string) => (
    <button
      aria-label={`${label} the clock`}
      onClick={() => desk.act({ kind: "clock", clock: press }, `${label} the clock.`)}
    >
      {label}
    </button>
  );
  return (
    <div class="desk-buttons desk-clock" data-out={!seconds}>
      <b role="timer">{clockText(seconds)}</b>
      {clock.is_running ? button("pause", "Pause") : button("start", "Start")}
      {button("reset", "Reset")}
    </div>
  );
}
