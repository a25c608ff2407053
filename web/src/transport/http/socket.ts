import type { FollowRefusal, TableListener, Viewer } from "../interface";
import { retryDelay } from "../retry";
import type { State } from "../schema";

const TICK_MS = 2500;
const TICKS_TO_PING = 2;
const TICKS_TO_GIVE_UP = 4;
const HIDDEN_MS = 120_000;
const CROWDED_MS = 5000;
const TRY_LATER = 1013;
const TOO_MANY_SOCKETS = 4429;
const REFUSALS: Record<number, FollowRefusal> = { 4401: "wrong-token", 4404: "not-found", 4500: "damaged" };

/** Follows a table, connecting again whenever the socket dies. Returns a function that stops it. */
export function followTable(table: string, { token, count }: Viewer, listener: TableListener): () => void {
  let socket: WebSocket | undefined;
  let retry: number | undefined;
  let failures = 0;
  let silentTicks = 0;

  function disconnect() {
    clearTimeout(retry);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function connect() {
    disconnect();
    silentTicks = 0;
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${table}/live`);
    socket.onopen = () => socket?.send(JSON.stringify({ token: token ?? null, count }));
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      silentTicks = 0;
      failures = 0;
      listener.onOutage("");
      if (data !== "pong") listener.onState(JSON.parse(data) as State);
    };
    socket.onclose = ({ code, reason }) => {
      if (code === TOO_MANY_SOCKETS) return reconnectLater(reason, CROWDED_MS);
      if (code === TRY_LATER) return reconnectLater(reason);
      const refusal = REFUSALS[code];
      if (!refusal) return reconnectLater();
      stop();
      listener.onRefused(refusal);
    };
  }

  function reconnectLater(reason = "", leastMs = 0) {
    disconnect();
    listener.onOutage(reason || "Offline.");
    retry = window.setTimeout(connect, retryDelay(failures++, leastMs));
  }

  // A socket can look open long after the network has gone, so silence counts as a loss.
  const pinger = setInterval(() => {
    if (!socket) return;
    if (++silentTicks >= TICKS_TO_GIVE_UP) return reconnectLater();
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
      if (document.hidden) leaving = window.setTimeout(disconnect, HIDDEN_MS);
      else connect();
    },
    { signal },
  );
  addEventListener("online", connect, { signal });
  addEventListener("offline", () => reconnectLater(), { signal });

  function stop() {
    clearInterval(pinger);
    watching.abort();
    disconnect();
  }

  connect();
  return stop;
}
