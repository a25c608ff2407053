import { deflate, Inflate } from "pako";
import * as v from "valibot";

const ROWS = v.pipe(v.array(v.string()), v.nonEmpty());

export const toBase64 = (bytes: Uint8Array) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

export const fromBase64 = (text: string) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));

/** Compresses stored rows. It also keeps hidden cards from a glance, and gives the rows a checksum. */
export function pack(rows: string[]): { packed: string; unpackedBytes: number } {
  const bytes = new TextEncoder().encode(JSON.stringify(rows));
  return { packed: toBase64(deflate(bytes)), unpackedBytes: bytes.length };
}

/** Throws an error if the rows were cut or changed. `onBytes` hears of each piece, and may throw to stop. */
export function unpack(packed: string, onBytes: (count: number) => void): string[] {
  const [inflater, decoder] = [new Inflate(), new TextDecoder()];
  let text = "";
  inflater.onData = (piece) => {
    onBytes(piece.length);
    text += decoder.decode(piece, { stream: true });
  };
  inflater.push(fromBase64(packed), true);
  if (inflater.err || !inflater.ended) throw new Error(inflater.msg);
  return v.parse(ROWS, JSON.parse(text));
}
