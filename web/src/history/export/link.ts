import { deflate, inflate } from "pako";
import { FORMAT } from "../../storage/exportFormat";
import { readExport, VERSION, type Export, type ExportedPad, type ReadExport } from "./format";
import { fromBase64, toBase64 } from "./packing";

export const FRAGMENT = "keys";
/** A QR code of 89 squares a side holds this many bytes, and is still coarse enough to scan from a phone. */
export const LONGEST_LINK = 718;
/** No link that is made here comes near this, and it bounds what one can unpack to. */
const LONGEST_READ = 4000;

/** A code is one link's share of an export. Each can be brought in without the others. */
export interface Code {
  link: string;
  unfinished: number;
  finished: number;
  events: number;
  hasPreferences: boolean;
  /** The key of a pad or an event is here, but what it has not sent did not fit. */
  lacksUnsent: boolean;
}

type Piece = Partial<Pick<Export, "tables" | "pads" | "events" | "preferences">> & { lacksUnsent?: boolean };

/**
 * Shares an export's keys among as many links to `page` as it takes, each short enough for a QR code.
 * Unfinished games come first, latest first. Descriptions are left out, since the server can give them again.
 */
export function codesFor(whole: Export, page: string): Code[] {
  const fits = (pieces: Piece[]) => toCode(pieces, page).link.length <= LONGEST_LINK;
  const groups: Piece[][] = [];
  for (const piece of piecesOf(whole, (alone) => fits([alone]))) {
    const last = groups.at(-1);
    if (last && fits([...last, piece])) last.push(piece);
    else groups.push([piece]);
  }
  return groups.map((pieces) => toCode(pieces, page));
}

function piecesOf(
  { tables, pads, events = [], preferences }: Export,
  fits: (piece: Piece) => boolean,
): Piece[] {
  const opens = ({ isLost }: { isLost?: boolean }) => !isLost;
  const tablePieces = tables
    .filter(opens)
    .map(({ id, token, seat, hostToken, began, visited, finished, hidesRematch, about }) => {
      const isHostNeeded = !token || (about?.isInLobby ?? !finished);
      const table = { id, token, seat, began, visited, finished, hidesRematch };
      return { finished, visited, tables: [{ ...table, hostToken: isHostNeeded ? hostToken : undefined }] };
    });
  const padPieces = pads
    .filter(opens)
    .map(({ id, token, began, visited, finished, draft, correction, waiting }) => {
      const key: ExportedPad = { id, token, began, visited, finished };
      const piece = { finished, visited, pads: [{ ...key, draft, correction, waiting }] };
      return fits(piece) ? piece : { ...piece, pads: [key], lacksUnsent: true };
    });
  const eventPieces = events.map(({ id, token, began, title, isOver, waiting }) => {
    const key = { id, token, began, title, isOver };
    const piece = { finished: isOver, visited: began, events: [{ ...key, waiting }] };
    return fits(piece) ? piece : { ...piece, events: [key], lacksUnsent: Boolean(waiting) };
  });
  const latestFirst = [...tablePieces, ...padPieces, ...eventPieces].sort(
    (a, b) => (b.visited ?? 0) - (a.visited ?? 0),
  );
  return [
    ...latestFirst.filter(({ finished }) => !finished),
    ...(preferences && fits({ preferences }) ? [{ preferences }] : []),
    ...latestFirst.filter(({ finished }) => finished),
  ];
}

function toCode(pieces: Piece[], page: string): Code {
  const tables = pieces.flatMap((piece) => piece.tables ?? []);
  const pads = pieces.flatMap((piece) => piece.pads ?? []);
  const events = pieces.flatMap((piece) => piece.events ?? []);
  const preferences = pieces.find((piece) => piece.preferences)?.preferences;
  const sections = { tables, pads, events: events.length ? events : undefined, preferences };
  const packed = deflate(JSON.stringify({ format: FORMAT, version: VERSION, ...sections }));
  const base64 = toBase64(packed);
  const finished = [...tables, ...pads].filter((each) => each.finished).length;
  return {
    link: `${page}#${FRAGMENT}=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`,
    unfinished: tables.length + pads.length - finished,
    finished,
    events: events.length,
    hasPreferences: Boolean(preferences),
    lacksUnsent: pieces.some((piece) => piece.lacksUnsent),
  };
}

/** Reads what follows `#keys=` in a link to `site`. The checksum of zlib catches a link that was cut or changed. */
export function readFragment(fragment: string, site: string): ReadExport {
  if (fragment.length > LONGEST_READ) throw new Error("That link is too long to be one of Oddtrick’s.");
  let data: unknown;
  try {
    const packed = fromBase64(fragment.replaceAll("-", "+").replaceAll("_", "/"));
    data = JSON.parse(inflate(packed, { toText: true }));
  } catch {
    throw new Error("That link was cut short or changed. Copy the whole of it, or scan the code again.");
  }
  return { ...readExport(data), site };
}

/** Reads a link that was pasted, perhaps with words around it. */
export function readLink(pasted: string): ReadExport {
  const [address = "", rest] = pasted.split(`#${FRAGMENT}=`);
  if (rest === undefined)
    throw new Error("That link holds no keys. Make one on the other device, with Save a copy in Your games.");
  const site = /https?:\/\/[^/\s]{1,300}/.exec(address)?.[0] ?? "";
  return readFragment(/^[\w-]*/.exec(rest)![0], site);
}
