import { keepCopy } from "../../platform/offlineCache";

/** A file that Python needs could not be had. Any other failure to start is the browser's own. */
export class DownloadError extends Error {
  override name = "DownloadError";
}

/** This is a file of the site. The build gives its size, since a host may state none, or that of a gzip. */
export type Download = { url: string; size: number };

/** Downloads are given up when none of them has brought a byte for this long. */
export const STALL_MS = 30_000;

/** Makes downloads side by side, as one job with one measure of progress. If one fails, all are stopped. */
export class Downloads {
  readonly #stop = new AbortController();
  readonly #stopped = new Promise<never>((_, reject) => {
    this.#stop.signal.addEventListener("abort", () => reject(new Error("It has stopped arriving.")));
  });
  readonly #onProgress: (share: number) => void;
  #expected = 0;
  #arrived = 0;
  #percent = 0;
  #running = 0;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  /** Every download must be asked for at once, so that the whole is known before any share of it. */
  constructor(onProgress: (share: number) => void) {
    this.#onProgress = onProgress;
  }

  /** Fetches a file. `unpack` must fail for one that is cut off, or is the host's own page in its place. */
  file<T>(file: Download, unpack: (bytes: Uint8Array<ArrayBuffer>) => T | Promise<T>): Promise<T> {
    return this.#run(file, async (count) => {
      const response = await fetch(file.url, { signal: this.#stop.signal });
      if (!response.ok || !response.body) throw new Error(`The host answered ${response.status}.`);
      void keepCopy(response.clone());
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, output) {
          count(chunk.length);
          output.enqueue(chunk);
        },
      });
      return unpack(new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer()));
    });
  }

  /** Runs a script. The security policy lets only the browser fetch one, so it counts when it is whole. */
  async script(file: Download): Promise<void> {
    await this.#run(file, () => import(/* @vite-ignore */ file.url));
  }

  async #run<T>({ url, size }: Download, get: (count: (bytes: number) => void) => Promise<T>): Promise<T> {
    // The last byte counts once the file has proved good, so the share reaches 1 only if all have.
    let left = size - 1;
    const count = (bytes: number) => {
      const counted = Math.min(bytes, left);
      left -= counted;
      this.#advance(counted);
    };
    this.#expected += size;
    this.#running += 1;
    count(0);
    try {
      const result = await Promise.race([get(count), this.#stopped]);
      this.#advance(left + 1);
      return result;
    } catch (cause) {
      this.#stop.abort();
      throw new DownloadError(`${url} could not be downloaded. ${String(cause)}`, { cause });
    } finally {
      if (--this.#running === 0) clearTimeout(this.#watchdog);
    }
  }

  #advance(bytes: number): void {
    if (this.#stop.signal.aborted) return;
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#stop.abort(), STALL_MS);
    this.#arrived += bytes;
    const percent = Math.floor((100 * this.#arrived) / this.#expected);
    if (percent <= this.#percent) return;
    this.#percent = percent;
    this.#onProgress(percent / 100);
  }
}
