import { useRef } from "preact/hooks";
import { useDeviceStatus } from "./useDeviceStatus";
import { percent } from "./wording";

/** Lies over the label of a button whose tap is being kept, so that the button keeps its size. */
export function KeptMark() {
  const status = useDeviceStatus()!;
  // A tap that is acted on at once needs no mark, which would only flash.
  const hadToWait = useRef(status.phase !== "ready").current;
  if (!hadToWait) return null;
  const { phase, progress } = status;
  const isLoaded = phase === "starting" || phase === "ready";
  const short = isLoaded ? "Soon…" : phase === "failed" ? "Waiting" : percent(status);
  return (
    <span class="kept-mark" style={{ "--share": isLoaded ? 1 : progress }} aria-hidden="true">
      <span class="in-full">Begins when ready{phase === "downloading" ? ` · ${short}` : "…"}</span>
      <span class="in-short">{short}</span>
    </span>
  );
}
