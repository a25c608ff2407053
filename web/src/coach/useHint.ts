import { useEffect, useState } from "preact/hooks";
import { getHint, reasonFor } from "../api/http";
import type { Hint, State } from "../api/types";

export interface Hinting {
  hint?: Hint;
  isThinking: boolean;
  ask: () => void;
  dismiss: () => void;
}

/** A hint belongs to one position, and goes when that does. */
export function useHint(state: State, token: string | undefined, say: (message: string) => void): Hinting {
  const position = `${state.view.hand_number} ${state.view.moves.join()}`;
  const [asked, setAsked] = useState<string>();
  const [hint, setHint] = useState<Hint>();
  const isWanted = asked === position;
  useEffect(() => {
    if (!isWanted) return setAsked(undefined);
    let isCurrent = true;
    getHint(state.id, token).then(
      (answer) => isCurrent && setHint(answer),
      (error: unknown) => {
        if (!isCurrent) return;
        setAsked(undefined);
        say(reasonFor(error));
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
