import { useEffect, useRef, useState } from "preact/hooks";
import type { PadState } from "../transport/schema";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import type { PadConnection } from "./connection";

interface Props {
  pad: PadState;
  connection: PadConnection;
  /** Why neither button can be used just now, if that is so. */
  holdUp: string;
}

/** Both buttons are always there, so that neither slides under a finger. The line beneath says what they do. */
export function UndoRedo({ pad, connection, holdUp }: Props) {
  const [run, problem, isBusy] = useAction();
  const [pressedAt, setPressedAt] = useState<number>();
  const news = useRef<HTMLParagraphElement>(null);
  // The form above can grow or go, which would take the news out of sight.
  useEffect(() => {
    if (pressedAt === pad.version - 1) news.current?.scrollIntoView({ block: "nearest" });
  }, [pad.version]);

  function press(action: "undo" | "redo") {
    setPressedAt(pad.version);
    run(() => connection.changeNow({ action }, pad.version));
  }

  const isHeld = isBusy || Boolean(holdUp);
  const state = pad.redo
    ? `You undid ${pad.redo}. Redo puts it back.`
    : pad.undo && `Undo takes back ${pad.undo}.`;
  return (
    <>
      <div class="undo-redo">
        <button disabled={isHeld || !pad.may_undo} onClick={() => press("undo")}>
          Undo
        </button>
        <button disabled={isHeld || !pad.may_redo} onClick={() => press("redo")}>
          Redo
        </button>
      </div>
      <p class="undone" role="status" ref={news} data-has-redo={pad.may_redo && !holdUp}>
        {holdUp || state}
      </p>
      {/* An undo whose answer was lost may have been made all the same. */}
      <Problem>{pressedAt === pad.version ? problem : ""}</Problem>
    </>
  );
}
