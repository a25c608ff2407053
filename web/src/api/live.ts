import type { State } from "./types";

const PING_MS = 5000;
const HIDDEN_MS = 120_000;
const LONGEST_RETRY_MS = 3000;
export const WRONG_TOKEN = 4401;
export const NO_SUCH_TABLE = 4404;

export interface Listener {
  onState(state: State): void;
  onOnline(online: boolean): void;
  onRefused(code: number): void;
}

/** Follows a table, connecting again whenever the socket dies. Returns a function that stops it. */
export function follow(table: string, token: string | undefined, listener: Listener): () => void {
  let socket: WebSocket | undefined;
  let retry: number | undefined;
  let failures = 0;
  let heard = true;

  function drop() {
    clearTimeout(retry);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function connect() {
    drop();
    heard = true;
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${table}/live`);
    socket.onopen = () => socket?.send(JSON.stringify({ token: token ?? null }));
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      heard = true;
      failures = 0;
      listener.onOnline(true);
      if (data !== "pong") listener.onState(JSON.parse(data) as State);
    };
    socket.onclose = ({ code }) => {
      if (code !== WRONG_TOKEN && code !== NO_SUCH_TABLE) return lost();
      stop();
      listener.onRefused(code);
    };
  }

  function lost() {
    drop();
    listener.onOnline(false);
    retry = window.setTimeout(connect, Math.min(LONGEST_RETRY_MS, 250 * 2 ** failures++));
  }

  // A socket can look open long after the network has gone, so silence counts as a loss.
  const pinger = setInterval(() => {
    if (!socket) return;
    if (!heard) return lost();
    heard = false;
    if (socket.readyState === WebSocket.OPEN) socket.send("ping");
  }, PING_MS);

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
  addEventListener("offline", lost, { signal });

  function stop() {
    clearInterval(pinger);
    watching.abort();
    drop();
  }

  connect();
  return stop;
}
