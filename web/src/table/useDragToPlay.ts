import { useRef } from "preact/hooks";

const DRAG_START_PX = 14;
const DROP_PX = 24;

/** Lets a card be dragged up onto the table. Anything short of a drag is left to be a click. */
export function useDragToPlay() {
  const dragged = useRef(false);

  function begin(down: PointerEvent, onDrop: () => void) {
    const button = down.currentTarget as HTMLElement;
    const face = button.querySelector<HTMLElement>(".face");
    if (!face || down.button !== 0) return;
    const dragging = new AbortController();
    const { signal } = dragging;
    button.setPointerCapture(down.pointerId);
    button.addEventListener(
      "pointermove",
      (move) => {
        const [x, y] = [move.clientX - down.clientX, move.clientY - down.clientY];
        dragged.current ||= Math.hypot(x, y) > DRAG_START_PX;
        if (dragged.current) face.style.translate = `${x}px ${y}px`;
      },
      { signal },
    );
    const end = (up: PointerEvent) => {
      dragging.abort();
      const [across, raised] = [up.clientX - down.clientX, down.clientY - up.clientY];
      const isSlippedClick = dragged.current && Math.hypot(across, raised) <= DROP_PX;
      if (up.type === "pointerup" && (raised > DROP_PX || isSlippedClick)) onDrop();
      // After the click that follows, and after the card has set off from where it was dropped.
      setTimeout(() => {
        face.style.translate = "";
        dragged.current = false;
      });
    };
    button.addEventListener("pointerup", end, { signal });
    button.addEventListener("pointercancel", end, { signal });
  }

  return { begin, dragged };
}
