import { useLayoutEffect, useReducer } from "preact/hooks";
import { onOutboxChange } from "./outbox";

/** Redraws a component whenever a pad's drafts, waiting changes or connection change, in any tab. */
export function useOutbox(): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => onOutboxChange(() => redraw()), []);
}
