import { useLayoutEffect, useState } from "preact/hooks";
import { discard } from "../live/outbox";
import type { Action, Desk } from "./useDesk";

type Send = (action: Action, text: string) => void;

/**
 * Sends a form's action. A refusal is handed back to the form, which keeps what was typed. `onDone` is called once
 * the action is stored, or is left waiting for a connection.
 */
export function useSending(desk: Desk, onDone = desk.close): [send: Send, problem: string, isBusy: boolean] {
  const [sent, setSent] = useState<string>();
  const [problem, setProblem] = useState("");
  const entry = desk.unsent.find(({ id }) => id === sent);
  useLayoutEffect(() => {
    if (!sent || (entry && !entry.refusal && !desk.outage)) return;
    setSent(undefined);
    setProblem(entry?.refusal ?? "");
    if (entry?.refusal) discard(entry);
    else onDone();
  });
  return [(action, text) => void (sent || setSent(desk.act(action, text))), problem, Boolean(sent)];
}
