import { useDraft } from "../../storage/drafts";

const MOST_UNDOS = 20;

interface Draft {
  names: string[];
  /** Each says what a change did, and holds the list as it was before. The latest is last. */
  changes: { did: string; before: string[] }[];
}

const EMPTY: Draft = { names: [], changes: [] };

export type Names = ReturnType<typeof useNames>;

/** Holds the list of entrants through a reload. Each change to it can be undone. */
export function useNames() {
  const [{ names, changes }, setDraft] = useDraft("event-setup.names", EMPTY);
  /** With `continues`, a change that repeats the last is undone with it, as the letters of one name are. */
  function change(did: string, update: (names: string[]) => string[], continues = false) {
    setDraft(({ names: before, changes }) => ({
      names: update(before),
      changes:
        continues && changes.at(-1)?.did === did ? changes : [...changes, { did, before }].slice(-MOST_UNDOS),
    }));
  }
  return {
    names,
    change,
    lastChange: changes.at(-1)?.did,
    undo: () =>
      setDraft(({ names, changes }) => ({
        names: changes.at(-1)?.before ?? names,
        changes: changes.slice(0, -1),
      })),
    discard: () => setDraft(EMPTY),
  };
}
