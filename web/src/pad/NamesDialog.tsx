import { useDraft } from "../storage/drafts";
import type { PadState } from "../transport/schema";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { useEnterMovesOn } from "../ui/useEnterMovesOn";
import type { LivePad } from "./usePad";
import { PlayerField } from "./PlayerField";

export function NamesDialog({ pad, live, onClose }: { pad: PadState; live: LivePad; onClose: () => void }) {
  const [draft, setDraft] = useDraft<string[] | undefined>(`pad names ${pad.id}`, undefined);
  const [run, problem, isBusy] = useAction();
  const enterMovesOn = useEnterMovesOn();
  const names = draft ?? pad.names;

  function save(event: Event) {
    event.preventDefault();
    run(async () => {
      if (names.some((name, seat) => name.trim() !== pad.names[seat]))
        await live.connection.changeNow({ action: "rename", names });
      setDraft(undefined);
      onClose();
    });
  }

  return (
    <Dialog title="Correct the names" onClose={onClose}>
      <form onSubmit={save} {...enterMovesOn}>
        <p>Each player keeps their place and their score, in every game on this pad.</p>
        {names.map((name, seat) => (
          <PlayerField
            key={seat}
            {...{ seat, name }}
            onName={(typed) => setDraft(Object.assign([...names], { [seat]: typed }))}
          />
        ))}
        <div class="dialog-foot">
          <Problem>{problem}</Problem>
          <button class="primary" disabled={isBusy}>
            Save the names
          </button>
        </div>
      </form>
    </Dialog>
  );
}
