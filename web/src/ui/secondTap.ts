const WINDOW_MS = 600;
/** A control that leaves the page within this time of being tapped is taken to have left because of it. */
const SLOWEST_ANSWER_MS = 10_000;
/** A finger that taps twice lands within the first distance nearly always, and within the second always. */
const SAME_SPOT_PX = 12;
const NEARBY_PX = 48;

const CONTROLS = "button, a, label, summary, select, input";
const REPEATING = "[data-repeats], select, input:not([type=checkbox], [type=radio], [type=file])";

interface Tap {
  x: number;
  y: number;
  at: number;
  control: Element;
  /** This is where each control in reach stood when the tap was made. */
  places: Map<Element, DOMRect>;
  /** This is when a tap stopped counting as this one's second, if that time has come. */
  lapsedAt?: number;
}

function isSecondTap(first: Tap, { clientX: x, clientY: y, target, timeStamp }: PointerEvent): boolean {
  // A busy phone hears of a tap late, so it goes by when the finger came down.
  if (timeStamp > (first.lapsedAt ?? Infinity)) return false;
  const control = (target as Element).closest(CONTROLS);
  const distance = Math.hypot(x - first.x, y - first.y);
  if (distance > NEARBY_PX) return false;
  if (control === first.control) return !control.closest(REPEATING);
  // A quick tap on a neighbour that was there all along is meant, as in picking several cards.
  const place = control && first.places.get(control);
  const wasThere = place && x >= place.left && x <= place.right && y >= place.top && y <= place.bottom;
  return distance <= SAME_SPOT_PX || !wasThere;
}

/**
 * Makes a double tap count once, on every page. The second would repeat the first, or press whatever has taken its
 * place. Mark a control that is meant to be tapped again and again with `data-repeats`. Keys are never held back.
 */
export function ignoreSecondTaps(): void {
  let first: Tap | undefined;
  let timer: number | undefined;
  let press: "none" | "counted" | "ignored" = "none";

  function guard(tap: Tap) {
    tap.lapsedAt = undefined;
    clearTimeout(timer);
    timer = window.setTimeout(() => (tap.lapsedAt = performance.now()), WINDOW_MS);
  }

  // Someone who waits for an answer taps again just as the screen changes, so the spot is guarded afresh then.
  const changes = new MutationObserver(() => {
    if (first && performance.now() - first.at < SLOWEST_ANSWER_MS) {
      if (first.control.isConnected) return;
      guard(first);
    }
    changes.disconnect();
  });

  function stop(event: Event) {
    if (press !== "ignored") return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onPress(event: PointerEvent) {
    // Safari does not count a finger's taps in `detail`, so they are told by time and place.
    press = first && isSecondTap(first, event) ? "ignored" : "counted";
    stop(event);
  }

  function onClick(event: MouseEvent) {
    if (event.detail) stop(event);
    const target = event.target as Element;
    const control = target.closest(CONTROLS) ?? (target.matches("dialog") ? target : null);
    if (press === "counted" && event.detail && control) {
      const inReach = (control.closest("dialog") ?? document).querySelectorAll(CONTROLS);
      const places = new Map([...inReach].map((each) => [each, each.getBoundingClientRect()]));
      first = { x: event.clientX, y: event.clientY, at: event.timeStamp, control, places };
      guard(first);
      changes.observe(document.body, { childList: true, subtree: true });
    }
    press = "none";
  }

  addEventListener("pointerdown", onPress, true);
  addEventListener("mousedown", stop, true);
  addEventListener("click", onClick, true);
}
