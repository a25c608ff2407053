import { useEffect, useReducer } from "preact/hooks";

/** Draws the page again when another tab stores something, such as a step that was finished there. */
export function useStorageChanges(): void {
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  useEffect(() => {
    addEventListener("storage", redraw);
    return () => removeEventListener("storage", redraw);
  }, []);
}
