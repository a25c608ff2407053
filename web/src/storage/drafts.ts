import { useMemo, useReducer, type Dispatch, type StateUpdater } from "preact/hooks";

const storageKey = (key: string) => `oddtrick.draft.${key}`;

function loadDraft<Value>(key: string, initial: Value): Value {
  try {
    const text = sessionStorage.getItem(storageKey(key));
    return text === null ? initial : (JSON.parse(text) as Value);
  } catch {
    return initial;
  }
}

function saveDraft(key: string, value: unknown): void {
  try {
    if (value === undefined) sessionStorage.removeItem(storageKey(key));
    else sessionStorage.setItem(storageKey(key), JSON.stringify(value));
  } catch {
    // Where a browser refuses storage, the draft lasts until the page closes.
  }
}

/** Holds something half entered, like `useState`, and keeps it through a reload of this tab. Each key has its own. */
export function useDraft<Value>(key: string, initial: Value): [Value, Dispatch<StateUpdater<Value>>] {
  const draft = useMemo(() => ({ value: loadDraft(key, initial) }), [key]);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  function setValue(update: StateUpdater<Value>) {
    const value = update instanceof Function ? update(draft.value) : update;
    if (Object.is(value, draft.value)) return;
    draft.value = value;
    saveDraft(key, value);
    redraw();
  }
  return [draft.value, setValue];
}
