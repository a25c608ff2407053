import { useDraft } from "../../storage/drafts";
import type { EntrantState } from "../../transport/schema";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Notice";
import { PeopleList } from "./PeoplePanel";
import { canSwap, type PersonProps } from "./PersonDialog";
import { useSending } from "./useSending";

export function SwapDialog({ desk, person: { entrant, name } }: PersonProps) {
  const [send, problem] = useSending(desk);
  const others = desk.state.entrants.filter((each) => each.entrant !== entrant && canSwap(each));
  const swap = (other: EntrantState) =>
    send({ kind: "swap", entrant, other: other.entrant }, `Swap ${name} and ${other.name}.`);
  return (
    <Dialog title={`Swap ${name} with…`} onClose={desk.close}>
      <div class="desk-form">
        {!desk.state.is_drive && <p>The two exchange their whole schedules.</p>}
        <Problem>{problem}</Problem>
        <PeopleList desk={desk} name={`swap ${entrant}`} people={others} onChoose={swap} />
      </div>
    </Dialog>
  );
}

export function FixDialog({ desk, person: { entrant, name, table: at } }: PersonProps) {
  const [send, problem, isBusy] = useSending(desk);
  const [chosen, setChosen] = useDraft<number | undefined>(`desk.${desk.state.id}.${desk.sheet}`, undefined);
  const table = chosen ?? at ?? 0;
  const asked = `Keep ${name} at table ${table + 1}.`;
  return (
    <Dialog title={`Keep ${name} at one table`} onClose={desk.close}>
      <div class="desk-form">
        <p>This is for someone who cannot move about. When they lose, an opponent moves for them.</p>
        <label>
          Table
          <select value={table} onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}>
            {desk.state.current?.tables.map((each) => (
              <option key={each.table} value={each.table}>
                Table {each.table + 1}
              </option>
            ))}
          </select>
        </label>
        <Problem>{problem}</Problem>
        <button
          class="primary"
          disabled={isBusy}
          onClick={() => send({ kind: "fix", entrant, table }, asked)}
        >
          Keep at table {table + 1}
        </button>
      </div>
    </Dialog>
  );
}
