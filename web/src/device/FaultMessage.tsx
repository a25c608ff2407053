import { useRef } from "preact/hooks";
import { Link, useRoute } from "wouter-preact";
import { reloadAsNewest } from "../offline/registration";
import { ROUTES } from "../routing/paths";
import { device } from "../transport";
import type { DeviceFault } from "../transport/device";
import { useDeviceStatus } from "./useDeviceStatus";
import { FAULTS, fileProblem } from "./wording";

/** Says why Python is not running, if it has failed, and offers a way on. */
export function FaultMessage() {
  const { phase, fault } = useDeviceStatus() ?? {};
  if (phase !== "failed" || !fault) return null;
  return (
    <div class="device-message">
      <p role="alert">{FAULTS[fault]}</p>
      <WayOn fault={fault} />
    </div>
  );
}

/** Says in a dialog, which hides the page's own notice, that Python has failed or that a file was not made. */
export function DialogMessage() {
  const { phase, downloadProblem } = useDeviceStatus()!;
  // A problem from before the dialog opened is not about anything in it.
  const earlier = useRef(downloadProblem);
  if (!downloadProblem) earlier.current = "";
  if (phase === "failed" || downloadProblem === earlier.current) return <FaultMessage />;
  return (
    <div class="device-message">
      <p role="alert">{fileProblem(downloadProblem)}</p>
    </div>
  );
}

export function WayOn({ fault }: { fault: DeviceFault }) {
  const [isAtGames] = useRoute(ROUTES.history);
  switch (fault) {
    case "storage-newer":
      return <button onClick={reloadAsNewest}>Reload</button>;
    case "storage-held":
      return null;
    case "storage-full":
      return isAtGames ? null : (
        <Link class="button" href={ROUTES.history}>
          Make room
        </Link>
      );
    default:
      return (
        <>
          <button onClick={() => device?.retry()}>Try again</button>
          {fault === "storage-refused" && (
            <button onClick={() => device?.playWithoutSaving()}>Play without saving</button>
          )}
        </>
      );
  }
}
