import "../styles/device.css";
import { useDeviceStatus } from "./useDeviceStatus";
import { percent, PHASES } from "./wording";

/** Shows how far Python has loaded, in one line that keeps its height so that nothing below it moves. */
export function Progress() {
  const status = useDeviceStatus();
  if (!status) return null;
  const { phase, progress, isUnsaved } = status;
  return (
    <div class="loading" data-device={phase}>
      <span role="status">{phase === "ready" && isUnsaved ? "Not saving games" : PHASES[phase]}</span>
      {phase === "downloading" && <progress aria-label="Downloaded" value={progress} />}
      {phase === "downloading" && <span aria-hidden="true">{percent(status)}</span>}
      {phase === "starting" && <progress aria-label="Starting" />}
    </div>
  );
}
