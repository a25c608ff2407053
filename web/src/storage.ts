import type { Rules } from "./api/types";

// Where a browser refuses storage, things are at least remembered until the page closes.
const unsaved = new Map<string, string>();

export function recall<Value extends object>(key: string, fallback: Value): Value {
  try {
    const text = unsaved.get(key) ?? localStorage.getItem(`oddtrick.${key}`);
    return { ...fallback, ...(JSON.parse(text ?? "{}") as object) };
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: object): void {
  try {
    localStorage.setItem(`oddtrick.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

/** What ties this browser to one table. */
export interface Ticket {
  token?: string;
  seat?: number;
  hostToken?: string;
  /** Kept from before the request, so that a seat whose answer was lost can be asked for again. */
  joinId?: string;
  finished?: boolean;
  began?: number;
  visited?: number;
}

export const tickets = () => recall<Record<string, Ticket>>("tables", {});
export const ticketFor = (table: string): Ticket => tickets()[table] ?? {};

export function keepTicket(table: string, changes: Ticket): void {
  keepOn("tables", table, changes);
}

export const padTickets = () => recall<Record<string, Ticket>>("pads", {});
export const keepPadTicket = (pad: string, changes: Ticket) => keepOn("pads", pad, changes);

function keepOn(shelf: "tables" | "pads", id: string, changes: Ticket): void {
  const held = recall<Record<string, Ticket>>(shelf, {});
  remember(shelf, { ...held, [id]: { began: Date.now(), ...held[id], ...changes, visited: Date.now() } });
}

/** Drops this browser's ticket, and returns what puts it back. */
export function forget(shelf: "tables" | "pads", id: string): () => void {
  const { [id]: ticket, ...others } = recall<Record<string, Ticket>>(shelf, {});
  remember(shelf, others);
  return () => keepOn(shelf, id, ticket ?? {});
}

/** The table that a review was opened from, which only this browser knows. */
export interface Origin {
  table?: string;
  seat?: number | null;
}

export const originOf = (review: string): Origin =>
  recall<Record<string, Origin>>("reviews", {})[review] ?? {};
export const keepOrigin = (review: string, origin: Origin) =>
  remember("reviews", { ...recall("reviews", {}), [review]: origin });

/** The bots and house rules last chosen for a game. */
export interface Choices {
  level?: string;
  rules: Rules;
}

export const choicesFor = (game: string) => recall<Choices>(`choices.${game}`, { rules: {} });
export const keepChoices = (game: string, changes: Partial<Choices>) =>
  remember(`choices.${game}`, { ...choicesFor(game), ...changes });

export const playerName = () => recall("player", { name: "" }).name;
/** For a table that is begun without asking for a name. */
export const seatName = () => playerName() || "Player";
export const keepPlayerName = (name: string) => remember("player", { name });
