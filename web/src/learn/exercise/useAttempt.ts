import { useRef, useState } from "preact/hooks";
import { readAddress } from "../../routing/address";
import { useAddressText } from "../../routing/useAddressText";
import { transport } from "../../transport";
import { errorMessage, failedWith } from "../../transport/errors";
import type { Attempt, ExerciseMoves, Standing } from "../../transport/schema";
import { useRetried } from "../useRetried";

export interface ExerciseName extends Pick<ExerciseMoves, "kind" | "id"> {
  /** A puzzle's is read for each request, since another tab may have changed it. */
  standing?: () => Standing | undefined;
}

export interface Outcome extends Pick<Attempt, "standing" | "rating_before"> {
  isSolved: boolean;
  /** Only a first try says how the player is doing. Asking to be shown spends it, as a miss does. */
  isFirstTry: boolean;
}

interface Place {
  moves: string[];
  show: boolean;
  /** The last of the moves has just been made, so its consequences are to be played out. */
  isNew?: boolean;
}

const inAddress = (name: string) => readAddress().searchParams.get(name);

/** Writes a value in the address, but adds no empty one. */
const useQuery = (name: string, value: string) =>
  useAddressText(name, value || (inAddress(name) === null ? undefined : ""));

/** Holds the player's moves in the address, and asks what comes of them. */
export function useAttempt({ kind, id, standing }: ExerciseName, onOutcome: (outcome: Outcome) => void) {
  const [asked, setAsked] = useState<Place>(() => ({
    moves: inAddress("moves")?.split(",").filter(Boolean) ?? [],
    show: inAddress("try") === "shown",
  }));
  const [hasTried, setTried] = useState(Boolean(inAddress("try")));
  const [answered, setAnswered] = useState<{ place: Place; attempt: Attempt }>();
  const [refusal, setRefusal] = useState("");
  useQuery("moves", asked.moves.join());
  useQuery("try", asked.show ? "shown" : hasTried ? "again" : "");

  // State changes only at the next render, which a second click can beat.
  const latest = useRef(asked);
  const ask = (place: Place) => setAsked((latest.current = place));

  const request = () =>
    transport.getAttempt({ kind, id, moves: asked.moves, show: asked.show, standing: standing?.() });
  const outage = useRetried(asked, request, {
    onAnswer(attempt) {
      setAnswered({ place: asked, attempt });
      const { result } = attempt.beats.at(-1)!;
      if (result === "playing" && !asked.show) return;
      onOutcome({
        isSolved: result === "solved",
        isFirstTry: !hasTried,
        standing: attempt.standing,
        rating_before: attempt.rating_before,
      });
      setTried(true);
    },
    onRefused(error) {
      const mayGoBack = asked.moves.length > 0 && failedWith(error, "rejected");
      const isFromAddress = mayGoBack && !asked.isNew;
      setRefusal(
        isFromAddress ? "The moves in that link do not fit, so it begins again." : errorMessage(error),
      );
      if (answered && asked.isNew) ask({ ...answered.place, isNew: false });
      else if (mayGoBack) ask({ moves: [], show: false });
    },
  });

  const isWaiting = asked !== answered?.place;
  return {
    attempt: answered?.attempt,
    isNew: Boolean(answered?.place.isNew),
    isWaiting,
    /** The move that is on its way. */
    pending: isWaiting && asked.isNew ? asked.moves.at(-1) : undefined,
    hasTried,
    hasMoved: asked.moves.length > 0,
    outage,
    refusal,
    setRefusal,
    play(move: string) {
      if (latest.current === answered?.place) ask({ ...asked, moves: [...asked.moves, move], isNew: true });
    },
    restart: () => ask({ moves: [], show: false }),
    /** Points at the right move on each turn: from here, or from the start if the try is over. */
    show: (isOver: boolean) => ask({ moves: isOver ? [] : asked.moves, show: true }),
  };
}

export type LiveAttempt = ReturnType<typeof useAttempt>;
