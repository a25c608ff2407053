import { unwrap, type IDBPTransaction } from "idb";
import { RequestError } from "../errors";
import {
  openGameDatabase,
  STORES,
  type GameDatabase,
  type RowKey,
  type Schema,
  type StoreName,
} from "./database";

export type Transaction = IDBPTransaction<Schema, typeof STORES, "readonly" | "readwrite">;
export type Row = [store: StoreName, key: RowKey, text: string];

const FAULTS: Record<string, string> = {
  QuotaExceededError: "This device has no room left, so nothing was changed. Free some space, and try again.",
  VersionError: "A newer Oddtrick has stored these games, so nothing was changed. Reload this page.",
};
const UNREACHABLE = "This browser did not let the page reach its saved games, so nothing was changed.";

let opened: Promise<GameDatabase> | undefined;

/** Does some work on the page's own connection, wholly or not at all. It may await only the transaction. */
export async function inTransaction<Result>(
  mode: Transaction["mode"],
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  try {
    const database = await (opened ??= openGameDatabase(() => (opened = undefined)));
    const transaction: Transaction = database.transaction(STORES, mode, { durability: "strict" });
    const working = work(transaction).catch((error: unknown) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([working, transaction.done]))[0];
  } catch (error) {
    void opened?.then((database) => database.close()).catch(() => {});
    opened = undefined;
    throw new RequestError("unavailable", FAULTS[(error as Error | null)?.name ?? ""] ?? UNREACHABLE);
  }
}

/** Returns a store whose writes make no promises. A failed one aborts the transaction, which reports it. */
export const writable = (transaction: Transaction, store: StoreName) =>
  unwrap(transaction as IDBPTransaction).objectStore(store);

export async function readRows(transaction: Transaction, name: StoreName, range?: IDBKeyRange | string) {
  const store = transaction.objectStore(name);
  const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return keys.map((key, index): Row => [name, key, texts[index]!]);
}
