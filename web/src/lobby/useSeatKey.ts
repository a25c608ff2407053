import { useEffect, useRef, useState } from "preact/hooks";
import { joinTable } from "../players/seating";
import { useDraft } from "../storage/drafts";
import { amendTickets, ticketFor } from "../storage/tickets";
import { transport } from "../transport";

/** A seat key is this browser's hold on a seat at one table, which it can gain and lose before the first deal. */
export interface SeatKey {
  token?: string;
  /** This says how the last seat was lost, until another is taken. */
  loss?: "left" | "freed";
  sit: (seat: number, name: string) => Promise<void>;
  leave: () => Promise<void>;
  /** Drops a token whose seat has been freed. */
  lose: () => void;
  /** Goes on as a spectator, leaving the stored ticket as it is. */
  watch: () => void;
}

export function useSeatKey(table: string): SeatKey {
  const [token, setToken] = useState(ticketFor(table).token);
  const [loss, setLoss] = useDraft<SeatKey["loss"]>(`lost-seat.${table}`, undefined);
  // The live feed may refuse the token of someone who leaves before their request is answered.
  const isLeaving = useRef(false);
  const reread = () => setToken(ticketFor(table).token);
  useEffect(() => {
    // A seat taken in another tab is this tab's too. One lost there is refused here as well, which says why.
    const adopt = () => setToken((held) => ticketFor(table).token ?? held);
    addEventListener("storage", adopt);
    return () => removeEventListener("storage", adopt);
  }, []);

  function lose() {
    setLoss(isLeaving.current ? "left" : "freed");
    if (ticketFor(table).token === token)
      amendTickets("tables", { [table]: { token: undefined, seat: undefined, joinId: undefined } });
    reread();
  }

  async function sit(seat: number, name: string) {
    await joinTable(table, seat, name);
    isLeaving.current = false;
    setLoss(undefined);
    reread();
  }

  async function leave() {
    isLeaving.current = true;
    await transport.leave(table, token).catch((error: unknown) => {
      isLeaving.current = false;
      throw error;
    });
    lose();
  }

  function watch() {
    setLoss(undefined);
    setToken(undefined);
  }

  return { token, loss, sit, leave, lose, watch };
}
