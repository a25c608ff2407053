import { useState } from "preact/hooks";
import type { PlayedRound } from "../../storage/eventPhone";
import type { ResultForm } from "../../transport/schema";
import { Problem } from "../../ui/Notice";
import { readTyped, typedFrom, wholeNumber, withOtherSign, type Entry, type Typed } from "./entry";

interface Props {
  form: ResultForm;
  played: PlayedRound;
  takesTies: boolean;
  typed: Typed;
  onType: (typed: Typed) => void;
  onCheck: (entry: Entry) => void;
}

/** Up to this many tricks, there is room for a button for each result. */
const MOST_TO_TAP = 13;

export function ResultFields(props: Props) {
  const total = props.form.total_tricks;
  return total && total <= MOST_TO_TAP ? (
    <TrickButtons {...props} total={total} />
  ) : (
    <ScoreFields {...props} />
  );
}

/** One tap says both who won and by how much, so nobody has to take their tricks from 13. */
function TrickButtons({ played, typed, onType, onCheck, total }: Props & { total: number }) {
  const least = Math.ceil(total / 2);
  const counts = Array.from({ length: total - least + 1 }, (_, more) => least + more);
  function choose(side: number, tricks: number) {
    const scores = side ? [total - tricks, tricks] : [tricks, total - tricks];
    onType(typedFrom({ scores }));
    onCheck({ ...played, scores, bostons: [0, 0] });
  }
  return (
    <>
      <p>Tap the winners’ tricks.</p>
      {played.sides.map((name, side) => (
        <fieldset key={side} class="phone-side">
          <legend dir="auto">{name}</legend>
          <div class="phone-tricks">
            {counts.map((tricks) => (
              <button
                key={tricks}
                aria-pressed={typed.scores[side] === `${tricks}`}
                onClick={() => choose(side, tricks)}
              >
                {tricks}
              </button>
            ))}
          </div>
        </fieldset>
      ))}
    </>
  );
}

function ScoreFields({ form, played, takesTies, typed, onType, onCheck }: Props) {
  const [problem, setProblem] = useState("");
  const total = form.total_tricks;

  function type(field: keyof Typed, side: number, text: string) {
    const texts = Object.assign([...typed[field]], { [side]: text });
    const rest = total ? total - wholeNumber(text) : NaN;
    if (total) texts[1 - side] = rest >= 0 ? String(rest) : "";
    setProblem("");
    onType({ ...typed, [field]: texts });
  }

  function submit(event: Event) {
    event.preventDefault();
    const entry = readTyped(typed, played);
    if (total && typed.scores.some((text) => wholeNumber(text) > total))
      setProblem(`There are only ${total} tricks in a round.`);
    else if (typeof entry === "string") setProblem(entry);
    else if (!takesTies && entry.scores[0] === entry.scores[1])
      setProblem("This round needs a winner, so the scores cannot be level.");
    else onCheck(entry);
  }

  const field = (label: string, name: keyof Typed, side: number) => (
    <label>
      {label}
      <input
        name={`${name}${side}`}
        inputMode="numeric"
        autocomplete="off"
        placeholder={name === "bostons" ? "0" : undefined}
        value={typed[name][side]}
        onInput={({ currentTarget }) => type(name, side, currentTarget.value)}
      />
    </label>
  );

  return (
    <form onSubmit={submit}>
      {total && <p>Type either side’s tricks, out of {total}.</p>}
      {played.sides.map((name, side) => (
        <fieldset key={side} class="phone-side">
          <legend dir="auto">{name}</legend>
          <div class="phone-scores">
            {field(total ? "Tricks" : "Score", "scores", side)}
            {/* A phone's keypad of digits may have no minus sign. */}
            {!total && (
              <button
                type="button"
                aria-pressed={!withOtherSign(typed.scores[side]!).startsWith("−")}
                onClick={() => type("scores", side, withOtherSign(typed.scores[side]!))}
              >
                Minus
              </button>
            )}
            {form.has_bostons && field("Bostons", "bostons", side)}
          </div>
        </fieldset>
      ))}
      <div class="phone-actions">
        <button class="primary">Check and send</button>
      </div>
      <Problem>{problem}</Problem>
    </form>
  );
}
