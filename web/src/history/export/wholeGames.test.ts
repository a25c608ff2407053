import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import type { StoredItem } from "../../transport/stored";
import { readExport, readExportFile } from "./format";
import { pack } from "./packing";
import { wholeGamesIn, withWholeGames } from "./wholeGames";

const id = (number: number) => String(number).padStart(22, "0");
const ticket = (number: number) => ({ id: id(number), token: "t".repeat(43) });
const copyOf = (parts: object) => readExport({ format: "oddtrick-export", version: 1, ...parts });
const read = (stored: object) =>
  wholeGamesIn(copyOf({ tables: [ticket(0)], stored: { version: 1, ...stored } }), 1);

test("games that are too much for one file are saved as several, and all are read back", async () => {
  const noise = (seed: number) =>
    createHash("shake256", { outputLength: 24_000 }).update(id(seed)).digest("base64");
  const numbers = [...Array(330).keys()];
  const items: StoredItem[] = [
    ...numbers.map((number) => ({ kind: "tables" as const, id: id(number), rows: ["Zoë", noise(number)] })),
    { kind: "reviews", id: id(1), rows: ["a review with no origin"] },
    { kind: "findings", id: id(1), rows: ["[]"] },
  ];
  const keyless: StoredItem = { kind: "pads", id: id(0), rows: ["{}"] };
  const keys = copyOf({ tables: [...numbers, 999].map(ticket), preferences: { name: "Ann" } });
  const saved = await withWholeGames(keys, [...items, keyless], 1);
  const copies = await Promise.all(saved.map((copy) => readExportFile(new Blob([JSON.stringify(copy)]))));
  expect(copies.map(({ preferences }) => preferences)).toEqual([{ name: "Ann" }, undefined]);
  expect(copies.flatMap(({ tables }) => tables)).toEqual(keys.tables);
  expect((await Promise.all(copies.map((copy) => wholeGamesIn(copy, 1)))).flat()).toEqual(items);
}, 120_000);

test("rows that are cut anywhere are refused, and a changed letter never gives other rows", async () => {
  const rows = ['{"game":"whist"}', '{"kind":"move"}'];
  const { packed } = pack(rows);
  for (let at = 0; at < packed.replace(/=+$/, "").length; at++) {
    await expect(read({ tables: { [id(0)]: packed.slice(0, at) } })).rejects.toThrow("damaged");
    const changed = packed.slice(0, at) + (packed[at] === "Q" ? "R" : "Q") + packed.slice(at + 1);
    const items = await read({ tables: { [id(0)]: changed } }).catch(() => [{ rows }]);
    expect(items[0]!.rows).toEqual(rows);
  }
});

test.each([
  [{ version: 2, tables: 5 }, "newer Oddtrick"],
  [{ tables: { [id(0)]: 5 } }, `“stored.tables.${id(0)}”`],
  [{ tables: { [id(0)]: pack([]).packed } }, `“stored.tables.${id(0)}”`],
  [{ pads: { [id(0)]: pack(["a pad with no key"]).packed } }, `“stored.pads.${id(0)}”`],
  [{ findings: { short: pack(["[]"]).packed } }, "“stored.findings.short”"],
  [{ tables: { [id(0)]: deflateSync(Buffer.alloc(65 * 1024 * 1024, 32)).toString("base64") } }, "over 64 MB"],
])(
  "a bad section is refused with its cause (%#)",
  (stored, cause) => expect(read(stored)).rejects.toThrow(cause),
  60_000,
);

test("an event is saved whole with its key, and not at all without both", async () => {
  const event = (number: number): StoredItem => ({ kind: "events", id: id(number), rows: ["{}", "Zoë"] });
  const [copy] = await withWholeGames(copyOf({ events: [ticket(0), ticket(1)] }), [event(1), event(2)], 1);
  expect(copy!.events).toEqual([ticket(1)]);
  expect(await wholeGamesIn(copy!, 1)).toEqual([event(1)]);
  await expect(wholeGamesIn({ ...copy!, events: undefined }, 1)).rejects.toThrow(`“stored.events.${id(1)}”`);
});
