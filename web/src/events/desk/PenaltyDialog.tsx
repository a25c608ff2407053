import { useDraft } from "../../storage/drafts";
import { Dialog } from "../../ui/Dialog";
import { formatSigned } from "../../ui/format";
import { Problem } from "../../ui/Notice";
import { SegmentedControl } from "../../ui/SegmentedControl";
import { sideName } from "../parts/names";
import type { PersonProps } from "./PersonDialog";
import { useSending } from "./useSending";

const FRESH = { who: "one", way: "take", amount: "3", reason: "" };

/** Takes points from one entrant or a whole side, or adds them, with a reason. */
export function PenaltyDialog({ desk, person }: PersonProps) {
  const { id, current, form } = desk.state;
  const [draft, setDraft] = useDraft(`desk.${id}.${desk.sheet}`, FRESH);
  const [send, problem, isBusy] = useSending(desk, () => (setDraft(FRESH), desk.close()));
  const set = (changes: Partial<typeof FRESH>) => setDraft({ ...draft, ...changes });
  const sides = person.table === null ? [] : (current?.tables[person.table]?.sides ?? []);
  const alone = [{ ...person, way: null }];
  const side = sides.find((each) => each.some(({ entrant }) => entrant === person.entrant)) ?? alone;
  const people = draft.who === "side" ? side : alone;
  const isPenalty = draft.way === "take";
  const points = Number(draft.amount) * (isPenalty ? -1 : 1);
  const { offence } = desk.organiser;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const reason = (event.submitter as HTMLButtonElement | null)?.value || draft.reason;
    const entrants = people.map(({ entrant }) => entrant);
    send(
      { kind: "adjust", entrants, points, reason },
      `${formatSigned(points)} for ${sideName(people)}: ${reason}`,
    );
  }

  return (
    <Dialog title={`Penalty or bonus for ${person.name}`} onClose={desk.close}>
      <form class="desk-form" onSubmit={submit}>
        {side.length > 1 && (
          <SegmentedControl
            name="who"
            legend="Who"
            options={[
              ["one", person.name],
              ["side", sideName(side)],
            ]}
            chosen={draft.who}
            onChoose={(who) => set({ who })}
          />
        )}
        <SegmentedControl
          name="way"
          legend="What"
          options={[
            ["take", "Penalty"],
            ["add", "Bonus"],
          ]}
          chosen={draft.way}
          onChoose={(way) => set({ way })}
        />
        <label>
          {form.total_tricks ? "Tricks" : "Points"} to {isPenalty ? "take away" : "add"}
          <input
            type="number"
            required
            min={1}
            value={draft.amount}
            onInput={({ currentTarget }) => set({ amount: currentTarget.value })}
          />
        </label>
        <label>
          Reason, which everyone will see
          <input
            dir="auto"
            value={draft.reason}
            onInput={({ currentTarget }) => set({ reason: currentTarget.value })}
          />
        </label>
        <small>This changes the standings. The table’s result, and who won, stay as they are.</small>
        <Problem>{problem}</Problem>
        <div class="desk-buttons">
          <button class="primary" disabled={isBusy || !draft.reason.trim()}>
            Save the {isPenalty ? "penalty" : "bonus"}
          </button>
          {isPenalty && (
            <button value={offence} disabled={isBusy}>
              Save as a {offence.toLowerCase()}: {formatSigned(points)}
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
