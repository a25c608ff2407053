import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { IS_STATIC_SITE } from "../platform/build";
import type { Entry, HandTerms, PadState } from "../transport/schema";
import { Problem } from "../ui/Notice";
import { choicesFor, entryFrom, questionsFor, type Answers } from "./questions";

interface Props {
  pad: PadState;
  terms: HandTerms;
  /** The hand's number, from 1. */
  number: number;
  isCorrection: boolean;
  answers: Answers;
  refusal?: string;
  /** This says what became of the hand before, for someone who presses the button again on the empty form. */
  lastHandNews?: string;
  /** With this, the button of the empty form says that the hand before is on its way. */
  isSending?: boolean;
  onAnswer: (answers: Answers) => void;
  onSubmit: (entry: Entry) => void;
  /** These are more buttons. */
  children?: ComponentChildren;
}

/** Asks for one hand's result in a few taps, either as a new hand or as a correction. */
export function EntryForm(props: Props) {
  const { pad, terms, number, isCorrection, answers, refusal = "", lastHandNews } = props;
  const [remark, setRemark] = useState<{ number: number; isFault: boolean }>();
  const questions = questionsFor(pad, terms);
  const choices = questions.flatMap((question) => choicesFor(pad, question, answers));
  const unanswered = choices.filter(({ name }) => answers[name] === undefined);
  const shown = remark?.number === number && unanswered.length ? remark : undefined;
  const trump = terms.trump === "none" ? "no trumps" : `${terms.trump} are trumps`;
  const isSending = props.isSending && unanswered.length === choices.length;
  const action = isCorrection ? "Save the correction" : "Add the hand";

  function submit(event: Event) {
    event.preventDefault();
    if (unanswered.length)
      setRemark({ number, isFault: unanswered.length < choices.length || !lastHandNews });
    else props.onSubmit(entryFrom(pad, questions, answers));
  }

  return (
    <form class="paper entry" onSubmit={submit} aria-labelledby="entry">
      <h2 id="entry" tabIndex={-1}>
        {isCorrection ? `Correct hand ${number}` : `Hand ${number}`}
        <small>
          <bdi>{pad.names[terms.dealer]}</bdi> {isCorrection ? "dealt" : "deals"}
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
                    setRemark(undefined);
                    props.onAnswer({ ...answers, [name]: value });
                  }}
                />
                <bdi>{label}</bdi>
              </label>
            ))}
          </div>
          {note !== undefined && <small aria-live="polite">{note}</small>}
        </fieldset>
      ))}
      <Problem>{shown?.isFault ? `Still to answer: ${unanswered[0]!.legend}.` : refusal}</Problem>
      <p class="remark" role="status">
        {shown && !shown.isFault && `${lastHandNews} This empty form is for hand ${number}.`}
      </p>
      <div class="pad-actions">
        <button class="primary">
          {isSending ? `${IS_STATIC_SITE ? "Saving" : "Sending"} hand ${number - 1}…` : action}
        </button>
        {props.children}
      </div>
    </form>
  );
}
