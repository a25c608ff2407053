// On a first visit, the host may be given a new build before all the files of this one have come.
import type { Device } from "../transport/device";
import { isReplaced } from "./thisPage";

const KEPT_TAP = "oddtrick.kept-tap";

/** Notes the button, such as a game's Play, whose tap is waiting for Python. */
function saveKeptTap(): void {
  const label = document.querySelector("button[aria-busy=true]")?.getAttribute("aria-label");
  if (label) sessionStorage.setItem(KEPT_TAP, label);
}

/** Presses that button again, as soon as it has been drawn. */
function repeatKeptTap(): void {
  const label = sessionStorage.getItem(KEPT_TAP);
  if (!label) return;
  sessionStorage.removeItem(KEPT_TAP);
  const drawing = new MutationObserver(press);
  function press() {
    if (!document.querySelector("button")) return;
    drawing.disconnect();
    document.querySelector<HTMLElement>(`button[aria-label="${CSS.escape(label!)}"]`)?.click();
  }
  drawing.observe(document.body, { childList: true, subtree: true });
  press();
}

/** Goes on with the host's new build when this one's Python cannot be had, and carries a kept tap over to it. */
export function followReplacedBuild(device: Device): void {
  let hadFailed = false;
  device.onStatus(() => {
    const hasFailed = device.status().fault === "download";
    if (hasFailed && !hadFailed) void isReplaced().then((isOld) => isOld && reload());
    hadFailed = hasFailed;
  });
  try {
    repeatKeptTap();
  } catch {
    // Where a browser refuses storage, no tap was saved.
  }
}

function reload(): void {
  // The page takes taps until the moment that it goes.
  addEventListener("pagehide", saveKeptTap);
  location.reload();
}
