import { openDB, type IDBPDatabase } from "idb";

const NAME = "oddtrick";
/** A later version must upgrade what each earlier one stored: see docs/your-games.md. */
export const VERSION = 2;
/** Copies give this. It rises only when rows change, so that a new store does not shut out an older site. */
export const ROWS_VERSION = 1;

/**
 * Every value is JSON text, which only `oddtrick/browser/stores.py` interprets. A change's key is the id of its
 * table, pad or event and its version, from 1. A spare ticket, which only the page uses, is under its item's
 * store and id. Every other key is an id.
 */
export const STORES = [
  "tables",
  "tableChanges",
  "pads",
  "padChanges",
  "events",
  "eventChanges",
  "reviews",
  "findings",
  "tickets",
] as const;

export type StoreName = (typeof STORES)[number];
export type RowKey = string | [id: string, version: number];
export type Schema = Record<StoreName, { key: RowKey; value: string }>;
export type GameDatabase = IDBPDatabase<Schema>;

/** Opens the static site's games. `onClosed` is told if the browser, or a later version, takes them away. */
export async function openGameDatabase(onClosed: () => void = () => {}): Promise<GameDatabase> {
  const database: GameDatabase = await openDB(NAME, VERSION, {
    upgrade: (earlier) =>
      STORES.forEach((store) => earlier.objectStoreNames.contains(store) || earlier.createObjectStore(store)),
    blocking() {
      database.close();
      onClosed();
    },
    terminated: onClosed,
  });
  return database;
}

/** Returns the keys of the changes of a table, pad or event, from a version on. */
export const changesFrom = (id: string, version = 1) => IDBKeyRange.bound([id, version], [id, Infinity]);
