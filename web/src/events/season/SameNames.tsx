import { useDraft } from "../../storage/drafts";
import type { SeasonRow } from "../../transport/schema";
import type { ChangeChoice, SeasonChoice } from "./choice";

interface Props {
  rows: SeasonRow[];
  same: SeasonChoice["same"];
  change: ChangeChoice;
}

const neverMet = (one: SeasonRow, other: SeasonRow) =>
  !one.scores.some((score, at) => score && other.scores[at]);

/** Lets the organiser count two spellings as one, and take that back. */
export function SameNames({ rows, same, change }: Props) {
  const [[spelling, kept], setPair] = useDraft("season.same", ["", ""]);
  const [isOpen, setOpen] = useDraft("season.sameOpen", false);
  // Someone who was there every evening has no other spelling.
  const sorted = rows
    .filter(({ scores }) => scores.includes(null))
    .sort((a, b) => a.name.localeCompare(b.name));
  const chosen = sorted.find(({ name }) => name === spelling);
  const others = chosen ? sorted.filter((row) => neverMet(row, chosen)) : [];
  const other = others.find(({ name }) => name === kept);
  function join() {
    if (chosen && other) change((was) => ({ same: [...was.same, [chosen.name, other.name]] }));
    setPair(["", ""]);
  }
  const part = (pair: string[]) =>
    change((was) => ({ same: was.same.filter(([from, to]) => from !== pair[0] || to !== pair[1]) }));
  return (
    <>
      {sorted.length > 1 && (
        <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>Is someone in the table twice?</summary>
          <NameField
            label="This name"
            rows={sorted}
            chosen={chosen}
            onChoose={(name) => setPair([name, ""])}
          />
          <NameField
            label="is the same as"
            rows={others}
            chosen={other}
            onChoose={(name) => setPair([spelling, name])}
          />
          {chosen && !others.length && <p>Every other name has played on the same evening as this one.</p>}
          <button disabled={!other} onClick={join}>
            Count them as one
          </button>
        </details>
      )}
      {same.map((pair) => (
        <p key={pair.join("\n")} class="field">
          <span>
            <bdi>{pair[0]}</bdi> is counted as <bdi>{pair[1]}</bdi>.
          </span>
          <button onClick={() => part(pair)}>Separate them</button>
        </p>
      ))}
    </>
  );
}

function NameField(props: {
  label: string;
  rows: SeasonRow[];
  chosen?: SeasonRow;
  onChoose: (name: string) => void;
}) {
  const { label, rows, chosen, onChoose } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={chosen?.name ?? ""}
        disabled={!rows.length}
        onChange={({ currentTarget }) => onChoose(currentTarget.value)}
      >
        <option value="">Choose…</option>
        {rows.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
