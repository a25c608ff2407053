import { useLayoutEffect, useRef } from "preact/hooks";

const TEXT_FIELDS = "input:enabled:not([type=radio], [type=checkbox])";
/** Safari ends a composition before it reports the key that ended it, and then only this code tells. */
const COMPOSING_KEY_CODE = 229;

/**
 * Returns the props of a form with several fields. In it, Enter (a phone's Next) moves on to the next text field,
 * and from the last to the main button, where a browser would send the form half filled.
 */
export function useEnterMovesOn() {
  const ref = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    ref.current?.querySelectorAll(TEXT_FIELDS).forEach((field) => field.setAttribute("enterkeyhint", "next"));
  });

  function onKeyDown(event: KeyboardEvent) {
    const { target } = event;
    if (event.key !== "Enter" || event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
    // A key that is held down must not run through the fields and press the button.
    if (event.repeat) return event.preventDefault();
    if (!(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const next = [...ref.current!.querySelectorAll<HTMLElement>(`${TEXT_FIELDS}, button.primary`)].find(
      (stop) => target.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    next?.focus();
    if (next instanceof HTMLInputElement) next.select();
  }
  return { ref, onKeyDown };
}
