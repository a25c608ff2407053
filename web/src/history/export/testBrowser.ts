// What the tests of saved copies share: made-up keys, and a browser's storage that starts empty.
import { createHash } from "node:crypto";
import { vi } from "vitest";
import type { Catalogue } from "../../transport/schema";
import { readExport, readExportFile, type Export } from "./format";
import { applyMerge, planMerge } from "./merge";
import { additions } from "./wording";

export const PAGE = "https://whist.example/games";
export const CATALOGUE = {
  games: [{ name: "whist", house_rules: [{ name: "honours", values: ["none", "classic"] }] }],
} as unknown as Catalogue;

export const token = (seed: string | number) => createHash("sha256").update(String(seed)).digest("base64url");
export const id = (seed: string | number) => token(`id ${seed}`).slice(0, 22);
export const copyOf = (parts: object) => readExport({ format: "oddtrick-export", version: 1, ...parts });
export const file = (text: BlobPart) => readExportFile(new Blob([text]));

export function bringIn(copy: Export): string[] {
  const merge = planMerge(copy, CATALOGUE);
  applyMerge(merge);
  return additions(merge);
}

/** Starts a browser that holds `stored`. As in a real one, its items are its own properties. */
export function openBrowser(stored: object = {}): void {
  const items: Record<string, string> = { ...stored };
  Object.setPrototypeOf(items, {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => void (items[key] = text),
    removeItem: (key: string) => void delete items[key],
  });
  vi.stubGlobal("localStorage", items);
}

export function startAfresh(): void {
  vi.setSystemTime("2030-01-01");
  vi.stubGlobal("location", { origin: "https://whist.example" });
  vi.stubGlobal("navigator", {});
  openBrowser();
}
