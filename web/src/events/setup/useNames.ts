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
  /** These are typed but not saved. Each goes by the place and the name that it would replace. */
  const [retyped, setRetyped] = useDraft<Record<string, string>>("event-setup.retyped", {});
  /** With `continues`, a change that repeats the last is undone with it, as the letters of one name are. */
  function change(did: string, update: (names: string[]) => string[], continues = false) {
    setDraft(({ names: before, changes }) => ({
      names: update(before),
      changes:
        continues && changes.at(-1)?.did === did ? changes : [...changes, { did, before }].slice(-MOST_UNDOS),
    }));
  }
  /** Puts what was retyped into the list, and returns the list. */
  function saveRetyped(): string[] {
    const saved = names.map((name, place) => retyped[`${place} ${name}`] ?? name);
    if (saved.some((name, place) => name !== names[place])) change("Changed a name.", () => saved);
    setRetyped({});
    return saved;
  }
  return {
    names,
    change,
    saveRetyped,
    retypedAt: (place: number): string | undefined => retyped[`${place} ${names[place]}`],
    retype: (place: number, text: string) => setRetyped({ ...retyped, [`${place} ${names[place]}`]: text }),
    lastChange: changes.at(-1)?.did,
    undo: () =>
      setDraft(({ names, changes }) => ({
        names: changes.at(-1)?.before ?? names,
        changes: changes.slice(0, -1),
      })),
    discard() {
      setDraft(EMPTY);
      setRetyped({});
    },
  };
}
