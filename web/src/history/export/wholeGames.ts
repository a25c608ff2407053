// The static site's copies hold its games, in the section `stored`: see docs/your-games.md.
import * as v from "valibot";
import type { HistoryKind, ItemKind, StoredItem } from "../../transport/stored";
import { damagedAt, ID, LARGEST_FILE_MB, type Export } from "./format";
import { pack, unpack } from "./packing";

const MB = 1024 * 1024;
const LARGEST_UNPACKED_MB = 64;
/** This much of a file is left for its heading, the preferences and the progress in learning. */
const HEADING_BYTES = MB;
const ITEMS_AT_ONCE = 10;
const KINDS = ["tables", "pads", "events", "reviews", "findings"] as const;
const isHistory = (kind: ItemKind): kind is HistoryKind => kind !== "reviews" && kind !== "findings";

const packedById = v.optional(v.record(ID, v.string()), () => ({}));
const STORED = v.object({
  tables: packedById,
  pads: packedById,
  events: packedById,
  reviews: packedById,
  findings: packedById,
});

type WholeCopy = Export & { stored: { version: number } & v.InferOutput<typeof STORED> };

/** Lets the page answer taps and draw itself, between every few items of a long job. */
const pauseAt = (index: number) =>
  index % ITEMS_AT_ONCE === ITEMS_AT_ONCE - 1 ? new Promise((resume) => setTimeout(resume)) : undefined;

/**
 * Joins the stored items to their tickets, in as many copies as it takes for each to be read back.
 * A table or pad whose ticket is lost is left out, since nobody could play it. So is an event that lacks
 * either, since its key alone adds nothing to anyone's figures.
 */
export async function withWholeGames(keys: Export, items: StoredItem[], version: number): Promise<Export[]> {
  const copies: WholeCopy[] = [];
  let [bytesLeft, unpackedLeft] = [0, 0];

  function copyWithRoom(part: unknown, unpackedBytes = 0): WholeCopy {
    const bytes = new TextEncoder().encode(JSON.stringify(part)).length;
    if (bytes > bytesLeft || unpackedBytes > unpackedLeft) {
      const stored = { version, tables: {}, pads: {}, events: {}, reviews: {}, findings: {} };
      const { preferences, learning } = copies.length ? ({} as Partial<Export>) : keys;
      copies.push({
        ...keys,
        tables: [],
        pads: [],
        events: undefined,
        reviews: [],
        preferences,
        learning,
        stored,
      });
      [bytesLeft, unpackedLeft] = [LARGEST_FILE_MB * MB - HEADING_BYTES, LARGEST_UNPACKED_MB * MB];
    }
    bytesLeft -= bytes;
    unpackedLeft -= unpackedBytes;
    return copies.at(-1)!;
  }

  copyWithRoom("");
  for (const kind of KINDS) {
    const tickets = new Map(
      kind === "findings" ? [] : (keys[kind] ?? []).map((ticket) => [ticket.id, ticket]),
    );
    const stored = new Map(items.flatMap((item) => (item.kind === kind ? [[item.id, item.rows]] : [])));
    const ids = isHistory(kind) ? tickets.keys() : stored.keys();
    for (const [index, id] of [...ids].filter((each) => v.is(ID, each)).entries()) {
      const [ticket, rows] = [tickets.get(id), stored.get(id)];
      if (kind === "events" && !rows) continue;
      const { packed, unpackedBytes } = rows ? pack(rows) : {};
      const copy = copyWithRoom([ticket, id, packed], unpackedBytes);
      if (ticket && kind !== "findings") ((copy[kind] as object[] | undefined) ??= []).push(ticket);
      if (packed) copy.stored[kind][id] = packed;
      await pauseAt(index);
    }
  }
  return copies;
}

/** Returns the stored items in a copy, or throws an error for the person if any is wrong. */
export async function wholeGamesIn(copy: Export, version: number): Promise<StoredItem[]> {
  if (!copy.stored) return [];
  if (copy.stored.version > version)
    throw new Error("That copy was made by a newer Oddtrick. Update this one, and bring it in again.");
  const { success, output, issues } = v.safeParse(STORED, copy.stored, { abortEarly: true });
  if (!success) throw damagedAt(`stored.${v.getDotPath(issues[0])}`);

  const tooLarge = new Error(
    `That copy unpacks to over ${LARGEST_UNPACKED_MB} MB, which none that Oddtrick saves does. Nothing was added.`,
  );
  let unpackedLeft = LARGEST_UNPACKED_MB * MB;
  function onBytes(count: number) {
    if ((unpackedLeft -= count) < 0) throw tooLarge;
  }

  const items: StoredItem[] = [];
  for (const kind of KINDS) {
    const keyed = isHistory(kind) ? new Set(copy[kind]?.map(({ id }) => id)) : undefined;
    for (const [id, packed] of Object.entries(output[kind])) {
      const damaged = () => damagedAt(`stored.${kind}.${id}`);
      if (keyed && !keyed.has(id)) throw damaged();
      try {
        items.push({ kind, id, rows: unpack(packed, onBytes) });
      } catch (error) {
        throw error === tooLarge ? tooLarge : damaged();
      }
      await pauseAt(items.length);
    }
  }
  return items;
}
