import { useState } from "preact/hooks";
import { phoneMemory, rememberEntrant } from "../../storage/eventPhone";
import { transport } from "../../transport";
import { useLive } from "../live/useLive";
import { whileSeen } from "./whileSeen";

const POLL_MS = 5000;

/** Follows one entrant's card. The phone's owner's is kept, so that it opens again with no signal. */
export const useCard = (id: string, entrant: number) =>
  useLive({
    key: `${id} ${entrant}`,
    ask: whileSeen(() => transport.getScoreCard(id, entrant)),
    pauseMs: POLL_MS,
    keptAs: phoneMemory(id).entrant === entrant ? "eventSeen.card" : undefined,
  });

/** Holds whose phone this is, like `useState`. */
export function useOwner(id: string): [number | undefined, (entrant?: number) => void] {
  const [owner, setOwner] = useState(() => phoneMemory(id).entrant);
  function change(entrant?: number) {
    rememberEntrant(id, entrant);
    setOwner(entrant);
  }
  return [owner, change];
}
