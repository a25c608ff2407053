import { keepCopy } from "../../platform/offlineCache";

/** A file that Python needs could not be had. Any other failure to start is the browser's own. */
export class DownloadError extends Error {
  override name = "DownloadError";
}

/** This is a file of the site. The build gives its size, since a host may state none. */
export type Download = { url: string; size: number };

/** Downloads are given up when none of them has brought a byte for this long. */
const STALL_MS = 30_000;

/** Makes downloads side by side, as one job with one measure of progress. */
export class Downloads {
  readonly #stop = new AbortController();
  readonly #stopped = new Promise<never>((_, reject) => {
    this.#stop.signal.addEventListener("abort", () => reject(new Error("Nothing has arrived for a while.")));
  });
  readonly #onProgress: (share: number) => void;
  #expected = 0;
  #arrived = 0;
  #percent = 0;
  #running = 0;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(onProgress: (share: number) => void) {
    this.#onProgress = onProgress;
  }

  /** Fetches a gzipped file. Its checksum then exposes one that is cut off, or is a host's page instead. */
  unzipped({ url, size }: Download): Promise<ArrayBuffer> {
    return this.#run({ url, size }, async (count) => {
      const response = await fetch(url, { signal: this.#stop.signal });
      if (!response.ok || !response.body) throw new Error(`The host answered ${response.status}.`);
      void keepCopy(response.clone());
      const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
        transform(chunk, output) {
          count(chunk.length);
          output.enqueue(chunk);
        },
      });
      const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
      return new Response(stream).arrayBuffer();
    });
  }

  /** Runs a script. The security policy lets only the browser fetch one, so it counts when it is whole. */
  async script(file: Download): Promise<void> {
    await this.#run(file, () => import(/* @vite-ignore */ file.url));
  }

  async #run<T>({ url, size }: Download, get: (count: (bytes: number) => void) => Promise<T>): Promise<T> {
    let left = size;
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
      count(left);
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
    if (percent > this.#percent) this.#onProgress((this.#percent = percent) / 100);
  }
}
