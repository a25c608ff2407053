import type { Pad, PadChange } from "../pad/types";
import { retryDelay } from "./retrying";
import type { Catalogue, Hint, Practice, Review, Rules, State, Summary } from "./types";

const PATIENCE_MS = 10_000;

/** A request that failed. `status` is 0 when no answer came. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly retryAfterMs = 0,
  ) {
    super(message);
  }
}

export const reasonFor = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const askedWait = (error: unknown): number => (error instanceof Refusal ? error.retryAfterMs : 0);

/** Browsers withhold `crypto.randomUUID` over plain HTTP, but not this. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((n) => n.toString(16).padStart(2, "0")).join("");
}

async function request<Answer>(path: string, body?: object, token?: string): Promise<Answer> {
  let response: Response;
  try {
    response = await fetch(`/api${path}`, {
      method: body ? "POST" : "GET",
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.ok) return (await response.json()) as Answer;
  } catch {
    throw new Refusal("Oddtrick cannot be reached. Check your connection, and that it is still running.", 0);
  }
  const { detail } = (await response.json().catch(() => ({}))) as { detail?: string };
  const retryAfterMs = 1000 * (Number(response.headers.get("Retry-After")) || 0);
  throw new Refusal(detail ?? `The server answered ${response.status}.`, response.status, retryAfterMs);
}

export const getCatalogue = () => request<Catalogue>("/games");
export const getGuide = (game: string) => request<{ html: string }>(`/games/${game}/rules`);
export const getState = (table: string) => request<State>(`/tables/${table}`);
export const recordAddress = (table: string) => `/api/tables/${table}/record`;

export const makeTable = (game: string, seats: string[], rules: Rules) =>
  request<{ id: string; host_token: string }>("/tables", { game, seats, rules });

export const takeSeat = (table: string, seat: number, name: string, id: string) =>
  request<{ token: string }>(`/tables/${table}/seats/${seat}`, { name, id });

export const seatBot = (table: string, seat: number, level: string, hostToken?: string) =>
  request<State>(`/tables/${table}/seats/${seat}/bot`, { level }, hostToken);

export const seatStandIn = (table: string, seat: number, token?: string) =>
  request<unknown>(`/tables/${table}/seats/${seat}/stand-in`, {}, token);

export const askRematch = (table: string, token?: string) =>
  request<{ id: string }>(`/tables/${table}/rematch`, {}, token);

export const getHint = (table: string, token?: string) =>
  request<Hint>(`/tables/${table}/hint`, undefined, token);

export const allowHints = (table: string, allowed: boolean, token?: string) =>
  request<State>(`/tables/${table}/hints`, { allowed }, token);

export const takeBack = (table: string, to: "choice" | "deal", token?: string) =>
  request<State>(`/tables/${table}/take-back`, { id: randomId(), to }, token);

export const beginLesson = (game: string, name: string) => request<Practice>("/lessons", { game, name });

type Opened = { id: string; hands: number };
export const reviewTable = (table: string) => request<Opened>(`/tables/${table}/review`, {});
export const reviewRecord = (record: Blob) => request<Opened>("/reviews", record);
export const getReview = (id: string, hand: number) => request<Review>(`/reviews/${id}/hands/${hand}`);

export const practiseFrom = (id: string, hand: number, moves: number, seat: number, name: string) =>
  request<Practice>(`/reviews/${id}/hands/${hand}/practice`, { moves, seat, name });

export const getSummary = (table: string, seat: number) =>
  request<Summary>(`/tables/${table}/seats/${seat}/summary`);

export const makePad = (game: string, names: string[], rules: Rules) =>
  request<{ id: string; token: string }>("/pads", { game, names, rules });
export const getPad = (pad: string) => request<Pad>(`/pads/${pad}`);
export const changePad = (pad: string, change: PadChange, token?: string) =>
  request<Pad>(`/pads/${pad}/changes`, change, token);
export const padCsvAddress = (pad: string) => `/api/pads/${pad}/csv`;

/** Sends a move until the server answers it. Every try has the same id, so it takes effect once. */
export async function sendMove(
  state: State,
  move: string,
  token: string | undefined,
  onDelay: (reason: Refusal) => void,
  signal: AbortSignal,
): Promise<State> {
  const command = { id: randomId(), version: state.version, move };
  for (let failures = 0; ; failures++) {
    try {
      return await request<State>(`/tables/${state.id}/moves`, command, token);
    } catch (error) {
      const mayPass = error instanceof Refusal && ([0, 429].includes(error.status) || error.status >= 500);
      if (!mayPass || signal.aborted) throw error;
      onDelay(error);
      await new Promise((resume) => setTimeout(resume, retryDelay(failures, error.retryAfterMs)));
    }
  }
}
