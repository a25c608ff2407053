import { useState } from "preact/hooks";
import type { HandTerms, PadState } from "../transport/schema";
import { Problem } from "../ui/Notice";
import { choicesFor, entryFrom, questionsFor } from "./questions";
import type { LivePad } from "./usePad";

/** Asks for one hand's result in a few taps, either as a new hand or as a correction. */
export function EntryForm({
  live,
  pad,
  terms,
  ahead,
}: {
  live: LivePad;
  pad: PadState;
  terms: HandTerms;
  ahead: number;
}) {
  const { draft, refusal } = live;
  const { hand, answers } = draft;
  const [missing, setMissing] = useState("");
  const questions = questionsFor(pad, terms);
  const choices = questions.flatMap((question) => choicesFor(pad, question, answers));
  const isNew = hand === undefined;
  const trump = terms.trump === "none" ? "no trumps" : `${terms.trump} are trumps`;

  function submit(event: Event) {
    event.preventDefault();
    const unanswered = choices.find(({ name }) => answers[name] === undefined);
    setMissing(unanswered ? `Still to answer: ${unanswered.legend}.` : "");
    if (!unanswered)
      live.send({ action: isNew ? "add" : "correct", hand, entry: entryFrom(pad, questions, answers) });
  }

  return (
    <form class="paper entry" onSubmit={submit} aria-labelledby="entry">
      <h2 id="entry" tabIndex={-1}>
        {isNew ? `Hand ${pad.hands.length + ahead + 1}` : `Correct hand ${hand + 1}`}
        <small>
          <bdi>{pad.names[terms.dealer]}</bdi> {isNew ? "deals" : "dealt"}
          {terms.trump && ` · ${trump}`}
        </small>
      </h2>
      {choices.map(({ name, legend, options, note }) => (
        <fieldset key={name} class="chips" data-many={options.length > 7}>
          <legend>{legend}</legend>
          <div>
            {options.map(({ value, label }) => (
              <label key={value}>
                <input
                  type="radio"
                  name={name}
                  value={value}
                  checked={answers[name] === value}
                  onChange={() => {
                    setMissing("");
                    live.setDraft({ ...draft, answers: { ...answers, [name]: value } });
                  }}
                />
                <bdi>{label}</bdi>
              </label>
            ))}
          </div>
          {note !== undefined && <small aria-live="polite">{note}</small>}
        </fieldset>
      ))}
      <Problem>{missing || refusal}</Problem>
      <div class="next">
        <button class="primary">{isNew ? "Add the hand" : "Save the correction"}</button>
        {!isNew && (
          <button type="button" onClick={() => live.send({ action: "remove", hand })}>
            Remove this hand
          </button>
        )}
        {(!isNew || refusal) && (
          <button type="button" onClick={() => live.startOver()}>
            Cancel
          </button>
        )}
      </div>
    </form>
  );
}
