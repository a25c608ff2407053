import { useEffect } from "preact/hooks";
import { useDraft } from "../storage/drafts";
import type { State } from "../transport/schema";

/** Holds something half chosen on this turn. A reload keeps it, and the next move drops it. */
export function useTurnDraft<Value>(
  { id, view }: State,
  name: string,
  initial: Value,
): [Value, (value: Value) => void] {
  const position = `${view.hand_number} ${view.moves.join()}`;
  const [draft, setDraft] = useDraft<{ position: string; value: Value } | undefined>(
    `table.${id}.${name}`,
    undefined,
  );
  const isCurrent = draft?.position === position;
  // A move that is taken back returns to the same position, which must begin afresh.
  useEffect(() => {
    if (!isCurrent) setDraft(undefined);
  }, [position]);
  return [isCurrent ? draft.value : initial, (value) => setDraft({ position, value })];
}
