import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useDraft } from "../../storage/drafts";
import type { EventTable, Participant, ResultForm, RoundState } from "../../transport/schema";
import { discard } from "../live/outbox";
import { entrantsAt } from "../parts/names";
import { isForfeited } from "../parts/results";
import { ScoreBoxes } from "./ScoreBoxes";
import { BLANK, isBlank, readTyped, scoreLine, typedFrom, type TypedResult } from "./typedResult";
import type { Desk, UnsentAction } from "./useDesk";

interface Props {
  desk: Desk;
  round: RoundState;
  table: EventTable;
  /** This is the table's latest result or correction that is not stored. */
  entry?: UnsentAction;
  onSaved: (row: HTMLElement) => void;
}

interface Draft extends TypedResult {
  /** These sat at the table when typing began. */
  entrants: number[];
  problem?: string;
}

const RESEATED = "This was typed for other people, before the seats changed. Delete it, and start again.";
const WAYS: Record<string, string> = { up: "↑ up", down: "↓ down" };

/** Shows one table of a round, and takes its result. In a big hall, only the rows that have changed are drawn. */
export function TableRow({ desk, round: { round, name }, table, entry, onSaved }: Props) {
  const facts = {
    ...{ id: desk.state.id, form: desk.state.form, round, name, table, entry },
    isHeldUp: Boolean(entry && desk.outage),
    isDisputed: desk.organiser.disputes.some(
      (each) => each.round === round && each.table.table === table.table,
    ),
  };
  const latest = useRef({ desk, onSaved });
  latest.current = { desk, onSaved };
  return useMemo(() => <Row {...facts} latest={latest} />, [JSON.stringify(facts)]);
}

interface RowProps extends Pick<Props, "table" | "entry"> {
  id: string;
  form: ResultForm;
  round: number;
  name: string;
  isHeldUp: boolean;
  isDisputed: boolean;
  latest: { current: Pick<Props, "desk" | "onSaved"> };
}

/** A row has the same size with a result as without, so that one from a phone moves nothing. */
function Row({ id, form, round, name, table, entry, isHeldUp, isDisputed, latest }: RowProps) {
  const { result, table: number } = table;
  const row = useRef<HTMLLIElement>(null);
  const [draft, setDraft] = useDraft<Draft | undefined>(`desk.${id}.${round}.${number}`, undefined);
  // A box stays open while the organiser is in it, even if the table's own result arrives meanwhile.
  const [isEntering, setEntering] = useState(false);
  const refused = entry?.refusal && entry.action.kind === "result" ? entry : undefined;
  const isSending = Boolean(entry && !entry.refusal);
  const isOpen = Boolean(draft ?? refused) || (!isSending && (!result || isEntering));
  const known = (isSending || refused ? entry?.action : !isOpen && !isForfeited(table) && result) || null;
  const typed = draft ?? (known ? typedFrom(known) : BLANK);
  const isReseated = draft && draft.entrants.join() !== entrantsAt(table).join();
  const problem = draft?.problem ?? entry?.refusal ?? (isReseated ? RESEATED : undefined);
  useLayoutEffect(() => {
    if (problem && row.current!.contains(document.activeElement))
      row.current!.scrollIntoView({ block: "nearest" });
  }, [problem]);

  function type(next: TypedResult) {
    if (refused) discard(refused);
    setDraft(isBlank(next) ? undefined : { ...next, entrants: draft?.entrants ?? entrantsAt(table) });
  }

  function save() {
    const entrants = draft?.entrants ?? entrantsAt(table);
    const figures = readTyped(typed, form);
    if (typeof figures === "string") {
      setDraft({ ...typed, entrants, problem: figures });
      const boxes = [...row.current!.querySelectorAll<HTMLInputElement>(".desk-score")];
      return (boxes.find((box) => box === document.activeElement) ?? boxes[0])?.select();
    }
    if (refused) discard(refused);
    latest.current.desk.act(
      { kind: "result", round, table: number, ...figures, entrants },
      `${name}, table ${number + 1}: ${scoreLine(figures.scores)}.`,
    );
    setDraft(undefined);
    setEntering(false);
    latest.current.onSaved(row.current!);
  }

  const correct = () => latest.current.desk.open("correct", round, number);

  function status(): string {
    if (isSending) return isHeldUp ? "Waiting…" : "Saving…";
    if (problem) return problem === RESEATED ? "Seats changed" : "Refused";
    if (isDisputed) return "Entries differ";
    if (!result) return draft ? "Not saved yet" : "Awaited";
    if (isForfeited(table)) return "Forfeited";
    return isOpen ? `Just in: ${scoreLine(result.scores)}` : "✓ Result in";
  }

  const names = (side: Participant[]) =>
    side.map(({ entrant, name, way }) => (
      // The People tab has the same dialog for the keyboard, so Tab can keep to the boxes here.
      <button
        key={entrant}
        class="quiet"
        tabIndex={-1}
        onClick={() => latest.current.desk.open("person", entrant)}
      >
        <bdi>{name}</bdi> {way && <small>{WAYS[way] ?? way}</small>}
      </button>
    ));
  const problemId = problem && `desk-problem-${number}`;
  return (
    <li
      ref={row}
      class="desk-table"
      aria-label={`Table ${number + 1}`}
      data-awaited={isOpen && (!result || Boolean(draft))}
      data-typed={Boolean(draft)}
      data-trouble={Boolean(problem) || isDisputed}
      onFocusIn={({ target }) => setEntering(isOpen && target instanceof HTMLInputElement)}
      onFocusOut={() => setEntering(false)}
    >
      <h3>
        Table {number + 1} <small>{status()}</small>
      </h3>
      <ScoreBoxes
        {...{ table, form, typed, names, problemId }}
        isLocked={!isOpen}
        tabSaves
        onType={type}
        onSave={save}
        onLockedTap={isSending ? undefined : correct}
      />
      {result && isBlank(isOpen ? typed : BLANK) ? (
        <button disabled={isSending} aria-label={`Change table ${number + 1}`} onClick={correct}>
          Change
        </button>
      ) : (
        <button
          class="primary"
          disabled={!isOpen || isBlank(typed)}
          aria-label={`Save table ${number + 1}`}
          onClick={save}
        >
          Save
        </button>
      )}
      {problem && (
        <p id={problemId} class="problem" role="alert">
          {problem}
        </p>
      )}
    </li>
  );
}
