import { changesFrom, type GameDatabase, type RowKey, type StoreName } from "./database";

/** A row's text is null where there is no row. */
type Row = [store: StoreName, key: RowKey, text: string | null];

/** These are the methods of `Database` in oddtrick/browser/database.py. Each is one transaction. */
export const transactions = {
  read(this: void, database: GameDatabase, name: StoreName, keys: string[]) {
    const { store } = database.transaction(name);
    return Promise.all(keys.map((key) => store.get(key)));
  },

  async history(
    this: void,
    database: GameDatabase,
    setups: StoreName,
    changes: StoreName,
    id: string,
    first: number,
  ) {
    const transaction = database.transaction([setups, changes]);
    const [store, range] = [transaction.objectStore(changes), changesFrom(id, first)];
    const [setup, keys, texts] = await Promise.all([
      transaction.objectStore(setups).get(id),
      store.getAllKeys(range),
      store.getAll(range),
    ]);
    if (setup === undefined) return [];
    const rows = keys.map((key, i) => [key[1], texts[i]]);
    return first ? rows : [[0, setup], ...rows];
  },

  async write(this: void, database: GameDatabase, rows: Row[], expected: Row[]) {
    const stores = new Set([...rows, ...expected].map(([store]) => store));
    // Strict durability waits for the disk, so a move outlasts a flat battery too.
    const transaction = database.transaction([...stores], "readwrite", { durability: "strict" });
    async function compareAndPut() {
      const found = await Promise.all(
        expected.map(([store, key]) => transaction.objectStore(store).get(key)),
      );
      if (expected.some(([, , text], i) => (found[i] ?? null) !== text)) return false;
      await Promise.all(rows.map(([store, key, text]) => transaction.objectStore(store).put(text!, key)));
      return true;
    }
    const [isWritten] = await Promise.all([compareAndPut(), transaction.done]);
    return isWritten;
  },
};

/** Returns the ids of what a call of `write` changes. */
export const idsIn = (rows: unknown) => new Set((rows as Row[]).map(([, key]) => [key].flat()[0]));
