import { useEffect, useRef } from "preact/hooks";
import { rememberPad } from "../storage/descriptions";
import type { NewChange } from "../transport/schema";
import { connectionTo, type PadConnection } from "./connection";
import { enqueue, waitingFor, type Waiting } from "./outbox";
import { useOutbox } from "./useOutbox";

export interface LivePad {
  connection: PadConnection;
  waiting: Waiting[];
  /** Keeps a change in the browser until the server has it, however long that takes. */
  send: (change: Omit<NewChange, "id">) => void;
}

/** Follows a pad. Only its keeper is shown what this browser has still to send. */
export function usePad(id: string, isKeeper: boolean): LivePad {
  const connection = connectionTo(id);
  const waiting = isKeeper ? waitingFor(id) : [];
  const { pad } = connection;
  useOutbox();
  useEffect(() => connection.view(), [connection]);
  useEffect(() => void (isKeeper && pad && rememberPad(pad)), [pad?.version]);

  // When another tab has sent a change, this one must fetch the hand that is no longer shown as waiting.
  const countBefore = useRef(0);
  useEffect(() => {
    if (waiting.length < countBefore.current) connection.wake();
    countBefore.current = waiting.length;
  }, [waiting.length]);

  function send(change: Omit<NewChange, "id">) {
    enqueue(id, change);
    connection.wake();
  }
  return { connection, waiting, send };
}
