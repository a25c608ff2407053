import { retryDelay, withoutAdvice } from "./retrying";
import type { State } from "./types";

const TICK_MS = 2500;
const TICKS_TO_PING = 2;
const TICKS_TO_GIVE_UP = 4;
const HIDDEN_MS = 120_000;
const CROWDED_MS = 5000;
const TRY_LATER = 1013;
const TOO_MANY_SOCKETS = 4429;
export const WRONG_TOKEN = 4401;
export const NO_SUCH_TABLE = 4404;

export interface Listener {
  onState(state: State): void;
  /** Why the table cannot be followed just now, or "" once it can. */
  onTrouble(trouble: string): void;
  onRefused(code: number): void;
}

/** Follows a table, connecting again whenever the socket dies. Returns a function that stops it. */
export function follow(
  table: string,
  token: string | undefined,
  listener: Listener,
  count = false,
): () => void {
  let socket: WebSocket | undefined;
  let retry: number | undefined;
  let failures = 0;
  let silentTicks = 0;

  function drop() {
    clearTimeout(retry);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function connect() {
    drop();
    silentTicks = 0;
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${table}/live`);
    socket.onopen = () => socket?.send(JSON.stringify({ token: token ?? null, count }));
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      silentTicks = 0;
      failures = 0;
      listener.onTrouble("");
      if (data !== "pong") listener.onState(JSON.parse(data) as State);
    };
    socket.onclose = ({ code, reason }) => {
      if (code === TOO_MANY_SOCKETS) return lost(reason, CROWDED_MS);
      if (code === TRY_LATER) return lost(reason);
      if (code !== WRONG_TOKEN && code !== NO_SUCH_TABLE) return lost();
      stop();
      listener.onRefused(code);
    };
  }

  function lost(reason = "", askedMs = 0) {
    drop();
    listener.onTrouble(withoutAdvice(reason) || "Offline.");
    retry = window.setTimeout(connect, retryDelay(failures++, askedMs));
  }

  // A socket can look open long after the network has gone, so silence counts as a loss.
  const pinger = setInterval(() => {
    if (!socket) return;
    if (++silentTicks >= TICKS_TO_GIVE_UP) return lost();
    if (silentTicks >= TICKS_TO_PING && socket.readyState === WebSocket.OPEN) socket.send("ping");
  }, TICK_MS);

  const watching = new AbortController();
  const { signal } = watching;
  // A tab left in the background lets go, so that the others see its player as away.
  let leaving: number | undefined;
  document.addEventListener(
    "visibilitychange",
    () => {
      clearTimeout(leaving);
      if (document.hidden) leaving = window.setTimeout(drop, HIDDEN_MS);
      else connect();
    },
    { signal },
  );
  addEventListener("online", connect, { signal });
  addEventListener("offline", () => lost(), { signal });

  function stop() {
    clearInterval(pinger);
    watching.abort();
    drop();
  }

  connect();
  return stop;
}
