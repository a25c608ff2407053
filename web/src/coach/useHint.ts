import { useEffect, useState } from "preact/hooks";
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
  const position = `${state.view.hand_number} ${state.view.moves.join()}`;
  const [asked, setAsked] = useState<string>();
  const [hint, setHint] = useState<TableHint>();
  const isWanted = asked === position;
  useEffect(() => {
    if (!isWanted) return setAsked(undefined);
    let isCurrent = true;
    transport.getHint(state.id, token).then(
      (answer) => isCurrent && setHint(answer),
      (error: unknown) => {
        if (!isCurrent) return;
        setAsked(undefined);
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
    ask: () => setAsked(position),
    dismiss: () => setAsked(undefined),
  };
}
