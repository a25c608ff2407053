const BLOCK = 512;

/** Yields the path and bytes of each file in a tar of plain files, as scripts/site writes it. */
export function* filesInTar(tar: Uint8Array): Generator<[string, Uint8Array]> {
  const decoder = new TextDecoder();
  const field = (start: number, length: number) =>
    decoder.decode(tar.subarray(start, start + length)).replace(/\0.*/s, "");
  for (let header = 0; tar[header]; ) {
    const size = parseInt(field(header + 124, 12), 8);
    const start = header + BLOCK;
    const path = [field(header + 345, 155), field(header, 100)].filter(Boolean).join("/");
    yield [path, tar.subarray(start, start + size)];
    header = start + Math.ceil(size / BLOCK) * BLOCK;
  }
}
