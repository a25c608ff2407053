// Where a browser refuses storage, things are at least remembered until the page closes.
const unsaved = new Map<string, string>();

/** Says whether something is held only until the page closes, because storage is full or switched off. */
export const isStorageRefused = () => unsaved.size > 0;

/** Reads an object from `localStorage`. Whatever it lacks is taken from `fallback`. */
export function loadStored<Value extends object>(key: string, fallback: Value): Value {
  try {
    const text = unsaved.get(key) ?? localStorage.getItem(`oddtrick.${key}`);
    return { ...fallback, ...(JSON.parse(text ?? "{}") as object) };
  } catch {
    return fallback;
  }
}

export function saveStored(key: string, value: object): void {
  try {
    localStorage.setItem(`oddtrick.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

export function removeStored(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(`oddtrick.${key}`);
  } catch {
    // Storage that is switched off holds nothing to remove.
  }
}

/** Returns the keys, as `loadStored` takes them, that begin with the prefix. */
export function storedKeys(prefix: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith("oddtrick.")) keys.add(key.slice("oddtrick.".length));
  } catch {
    // Where a browser refuses storage, there are only the keys of this page.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}
