import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { openPractice } from "../players/seating";
import { useSheet } from "../routing/useSheet";
import { transport } from "../transport";
import { errorMessage } from "../transport/errors";
import { randomId } from "../transport/randomId";
import type { State } from "../transport/schema";
import { Confirm } from "../ui/Confirm";
import { useAction } from "../ui/useAction";

/** A game goes back to the viewer's last choice, or to the deal of the latest hand. */
type RewindPoint = "choice" | "deal";

export const REWIND_LABELS: Record<RewindPoint, string> = { deal: "Play it again", choice: "Take back" };

export interface Rewind {
  ask: (to: RewindPoint) => void;
  isBusy: boolean;
  /** This is the question to show, while one is being asked. */
  dialog: ComponentChildren;
}

/** A finished game keeps its result, and is gone back into as a copy. A lesson has no result to keep. */
export const rewindsAsCopy = (state: State) => state.is_over && !state.is_lesson;

/** Takes a move back, or plays a hand again, without costing a real game or its result unawares. */
export function useRewind(
  latest: State,
  token: string | undefined,
  receive: (state: State) => void,
  showMessage: (message: string) => void,
  onRewind?: () => void,
): Rewind {
  const [asked, setAsked] = useSheet<RewindPoint>("rewind");
  const [run, , isBusy] = useAction();
  // A request whose answer was lost is repeated under its id, so that it goes back once and makes one copy.
  const unanswered = useRef<{ id: string; to: RewindPoint; version: number }>();

  async function send(to: RewindPoint) {
    const isRepeat = unanswered.current?.to === to && unanswered.current.version === latest.version;
    const id = isRepeat ? unanswered.current!.id : randomId();
    unanswered.current = { id, to, version: latest.version };
    onRewind?.();
    if (rewindsAsCopy(latest))
      return openPractice(await transport.practiseAgain(latest.id, { id, to }, token));
    receive(await transport.takeBack(latest.id, { id, to }, token));
    showMessage("");
  }
  const rewind = (to: RewindPoint) =>
    run(() => send(to).catch((error: unknown) => showMessage(errorMessage(error))));

  return {
    ask: (to) => (latest.take_back_makes_practice && !rewindsAsCopy(latest) ? setAsked(to) : rewind(to)),
    isBusy,
    dialog: asked && (
      <Confirm
        title="Make this a practice game?"
        action={REWIND_LABELS[asked]}
        onConfirm={() => rewind(asked)}
        onClose={() => setAsked(undefined)}
      >
        <p>
          If you {asked === "deal" ? "play this hand again" : "take a move back"}, the game becomes practice
          for good. You can play on, and go back as often as you like, but it will not count towards your
          figures in Your games.
        </p>
      </Confirm>
    ),
  };
}
