import { useDraft } from "../../storage/drafts";
import type { UndoableStep } from "../../transport/schema";
import { discard } from "../live/outbox";
import type { Desk } from "./useDesk";

const SHOWN_AT_FIRST = 5;

export function UndoButton({ desk, of, label }: { desk: Desk; of: UndoableStep; label?: string }) {
  return (
    <button
      aria-label={label}
      disabled={desk.waiting.some(({ action }) => action.step === of.step)}
      onClick={() => desk.act({ kind: "undo", step: of.step }, `Undo: ${of.text}`)}
    >
      Undo
    </button>
  );
}

/** Lists what was done lately, each with its undo. */
export function Steps({ desk }: { desk: Desk }) {
  const { steps } = desk.organiser;
  const [showsAll, setShowsAll] = useDraft(`desk.${desk.state.id}.steps`, false);
  return (
    <section class="paper desk-panel" aria-labelledby="desk-steps">
      <h2 id="desk-steps">Recent steps</h2>
      {!steps.length && <small>Each result and change will be listed here, and can be undone.</small>}
      <ul class="desk-list">
        {steps.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((step) => (
          <li key={step.step}>
            <span>
              {step.text} {step.by_table && <small>From the table's phone.</small>}
            </span>
            <UndoButton desk={desk} of={step} label={`Undo: ${step.text}`} />
          </li>
        ))}
      </ul>
      {steps.length > SHOWN_AT_FIRST && (
        <button onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer steps" : "Show earlier steps"}
        </button>
      )}
    </section>
  );
}

/** Lists what was refused, and what is waiting for a connection. */
export function NotSaved({ desk }: { desk: Desk }) {
  const entries = desk.unsent.filter(({ refusal }) => refusal ?? desk.outage);
  if (!entries.length) return null;
  return (
    <section id="desk-unsaved" class="paper desk-panel desk-trouble" aria-label="Not saved" tabIndex={-1}>
      <h2>Not saved</h2>
      <ul class="desk-list">
        {entries.map((entry) => (
          <li key={entry.id}>
            <span>
              {entry.text} <b>{entry.refusal ?? "Waiting."}</b>
            </span>
            <button aria-label={`Discard: ${entry.text}`} onClick={() => discard(entry)}>
              Discard
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
