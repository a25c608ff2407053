import { decompress } from "fzstd";

const BLOCK = 512;

/** A gzip ends with a checksum, so any other bytes fail. */
export async function fromGzip(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const stream = new Response(bytes).body!.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** This decoder reads no checksum, so a file is known by the `size` that the build gave it. */
export function fromZstandard(bytes: Uint8Array, size: number): Uint8Array<ArrayBuffer> {
  if (bytes.length !== size) throw new Error(`It has ${bytes.length} bytes, and should have ${size}.`);
  return decompress(bytes) as Uint8Array<ArrayBuffer>;
}

/** Yields the path and bytes of each file in a tar of plain files, as scripts/site writes it. */
export function* filesInTar(tar: Uint8Array): Generator<[string, Uint8Array]> {
  const decoder = new TextDecoder();
  const field = (start: number, length: number) =>
    decoder.decode(tar.subarray(start, start + length)).replace(/\0.*/s, "");
  for (let header = 0; tar[header];) {
    const size = parseInt(field(header + 124, 12), 8);
    const start = header + BLOCK;
    const path = [field(header + 345, 155), field(header, 100)].filter(Boolean).join("/");
    yield [path, tar.subarray(start, start + size)];
    header = start + Math.ceil(size / BLOCK) * BLOCK;
  }
}
