import { useEffect, useState } from "preact/hooks";
import { useTurnDraft } from "../games/useTurnDraft";
import { transport } from "../transport";
import { errorMessage } from "../transport/errors";
import type { State, TableHint } from "../transport/schema";

export interface HintState {
  hint?: TableHint;
  isThinking: boolean;
  ask: () => void;
  dismiss: () => void;
}

/** Fetches a hint when asked, and drops it when the position changes. */
export function useHint(
  state: State,
  token: string | undefined,
  showMessage: (message: string) => void,
): HintState {
  const [isWanted, setWanted] = useTurnDraft(state, "hint", false);
  const [hint, setHint] = useState<TableHint>();
  useEffect(() => {
    if (!isWanted) return;
    let isCurrent = true;
    transport.getHint(state.id, token).then(
      (answer) => isCurrent && setHint(answer),
      (error: unknown) => {
        if (!isCurrent) return;
        setWanted(false);
        showMessage(errorMessage(error));
      },
    );
    return () => {
      isCurrent = false;
      setHint(undefined);
    };
  }, [isWanted]);
  return {
    hint: isWanted ? hint : undefined,
    isThinking: isWanted && !hint,
    ask: () => setWanted(true),
    dismiss: () => setWanted(false),
  };
}
