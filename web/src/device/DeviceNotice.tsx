import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { device } from "../transport";
import type { DeviceStatus } from "../transport/device";
import { FaultMessage, WayOn } from "./FaultMessage";
import { useDeviceStatus } from "./useDeviceStatus";
import { FAULTS, fileProblem, RESTARTED, RESTARTED_UNSAVED, RESTARTING, UNSAVED } from "./wording";

/** Lists what a player should know although play can go on, the most pressing first. */
function newsOf({ phase, fault, hasRestarted, isUnsaved, downloadProblem }: DeviceStatus): string[] {
  if (fault === "storage-held") return [FAULTS[fault]];
  if (phase !== "ready") return hasRestarted ? [RESTARTING] : [];
  const restarted = isUnsaved ? RESTARTED_UNSAVED : RESTARTED;
  return [
    fault && FAULTS[fault],
    downloadProblem && fileProblem(downloadProblem),
    hasRestarted && restarted,
    isUnsaved && UNSAVED,
  ].flatMap((each) => each || []);
}

/** Tells of any trouble with Python or storage, on whichever page is open. */
export function DeviceNotice() {
  const status = useDeviceStatus()!;
  const { phase, fault } = status;
  const news = newsOf(status);
  const [dismissed, setDismissed] = useState<string[]>([]);
  // Trouble that has passed is told again if it comes back.
  useLayoutEffect(() => setDismissed((all) => all.filter((each) => news.includes(each))), [news.join()]);

  useEffect(() => {
    if (fault !== "download") return;
    const retry = () => device?.retry();
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, [fault]);

  if (phase === "failed")
    return (
      <Bar>
        <FaultMessage />
      </Bar>
    );
  const shown = news.find((each) => !dismissed.includes(each));
  if (!shown) return null;
  return (
    <Bar>
      <div class="device-message">
        <p role="alert">{shown}</p>
        {fault && shown === FAULTS[fault] && <WayOn fault={fault} />}
        <button onClick={() => setDismissed([...dismissed, shown])}>Dismiss</button>
      </div>
    </Bar>
  );
}

/** Keeps to an edge of the screen, and gives the page its height, so that the page can leave it room. */
function Bar({ children }: { children: ComponentChildren }) {
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [element, { style }] = [bar.current!, document.documentElement];
    const observer = new ResizeObserver(() =>
      style.setProperty("--notice-height", `${element.offsetHeight}px`),
    );
    observer.observe(element, { box: "border-box" });
    return () => {
      observer.disconnect();
      style.removeProperty("--notice-height");
    };
  }, []);
  return (
    <aside ref={bar} class="device-notice" aria-label="This device">
      {children}
    </aside>
  );
}
