import { useEffect, useState } from "preact/hooks";
import { transport } from "../../transport";
import { errorMessage } from "../../transport/errors";
import type { RoundState } from "../../transport/schema";
import type { Desk } from "./useDesk";

/** Returns any round that has begun, and keeps it fresh. `problem` says why it could not be fetched. */
export function useRound(desk: Desk, number: number): { round?: RoundState; problem: string } {
  const { state, seenRounds, outage } = desk;
  const [{ problem }, setFetched] = useState({ problem: "" });
  const isPast = number < state.round;
  useEffect(() => {
    if (!isPast) return;
    let isWanted = true;
    transport.getEventRound(state.id, number).then(
      (round) => isWanted && (seenRounds.set(number, round), setFetched({ problem: "" })),
      (error: unknown) => isWanted && setFetched({ problem: errorMessage(error) }),
    );
    return () => void (isWanted = false);
  }, [number, isPast, state.version, outage]);
  return { round: seenRounds.get(number), problem };
}
