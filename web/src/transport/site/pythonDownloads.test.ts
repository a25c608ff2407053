import { gzipSync } from "node:zlib";
import { afterEach, expect, test, vi } from "vitest";
import { DownloadError, Downloads, STALL_MS } from "./pythonDownloads";
import { fromGzip, fromZstandard } from "./unpacking";

const PAGE = "<!doctype html><title>Not here</title>";
const GZIP = new Uint8Array(gzipSync("whist ".repeat(100)));
/** This is the frame of Zstandard that holds the byte 7, uncompressed. */
const ZSTANDARD = new Uint8Array([0x28, 0xb5, 0x2f, 0xfd, 0x20, 1, 9, 0, 0, 7]);

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** Stands in for a host that states no length, and sends each file only as the test tells it to. */
function slowHost() {
  const bodies: Record<string, ReadableStreamDefaultController<Uint8Array>> = {};
  const signals: AbortSignal[] = [];
  vi.stubGlobal("fetch", (url: string, { signal }: { signal: AbortSignal }) => {
    signals.push(signal);
    const body = new ReadableStream<Uint8Array>({ start: (sender) => void (bodies[url] = sender) });
    return Promise.resolve(new Response(body));
  });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  async function send(url: string, bytes: number, wait = 0) {
    if (bytes) bodies[url]!.enqueue(new Uint8Array(bytes));
    else bodies[url]!.close();
    await new Promise(setImmediate);
    await vi.advanceTimersByTimeAsync(wait);
  }
  return { send, signals };
}

test("progress is the share of all the bytes, however slowly they come, and is 1 only at the end", async () => {
  const { send } = slowHost();
  const shares: number[] = [];
  const downloads = new Downloads((share) => shares.push(share));
  const sizes = { large: 300, small: 100 };
  const all = Object.entries(sizes).map(([url, size]) =>
    downloads.file({ url, size }, (bytes) => bytes.length),
  );
  await send("large", 100, STALL_MS - 1);
  await send("small", 100, STALL_MS - 1);
  await send("small", 0);
  await send("large", 200);
  expect(shares).toEqual([0.25, 0.49, 0.5, 0.99]);
  await send("large", 0);
  expect(await Promise.all(all)).toEqual([300, 100]);
  expect([shares.at(-1), vi.getTimerCount()]).toEqual([1, 0]);
});

test("a download that stalls is given up", async () => {
  const { send, signals } = slowHost();
  const outcome = new Downloads(() => {})
    .file({ url: "file", size: 9 }, () => "whole")
    .catch((error: unknown) => error);
  await send("file", 5, STALL_MS);
  expect(await outcome).toBeInstanceOf(DownloadError);
  expect(signals[0]!.aborted).toBe(true);
});

test.each([
  ["gzip", GZIP, fromGzip],
  ["Zstandard", ZSTANDARD, (bytes: Uint8Array) => fromZstandard(bytes, ZSTANDARD.length)],
])("only the whole of a %s file is taken", async (_, whole, unpack) => {
  const get = (answer: () => Response) => {
    vi.stubGlobal("fetch", () => Promise.resolve().then(answer));
    return new Downloads(() => {}).file({ url: "file", size: whole.length }, unpack);
  };
  expect(await get(() => new Response(whole))).not.toHaveLength(0);
  for (const body of [PAGE, "", whole.slice(0, -1)])
    await expect(get(() => new Response(body))).rejects.toThrow(DownloadError);
  await expect(get(() => new Response(whole, { status: 404 }))).rejects.toThrow("404");
  await expect(get(() => Response.error())).rejects.toThrow(DownloadError);
});

test("a script that cannot be had is a failed download", async () => {
  await expect(new Downloads(() => {}).script({ url: "./absent.js", size: 9 })).rejects.toThrow(
    DownloadError,
  );
});
