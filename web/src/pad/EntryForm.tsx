import { useState } from "preact/hooks";
import type { Pad, Terms } from "../transport/types";
import { Problem } from "../ui/Notice";
import { entryOf, NOBODY } from "./draft";
import type { LivePad } from "./usePad";

interface Question {
  name: string;
  legend: string;
  options: [value: number, label: string][];
  note?: string;
}

const numbers = (from: number, to: number): Question["options"] =>
  Array.from({ length: to - from + 1 }, (_, i) => [from + i, String(from + i)]);

function questions(pad: Pad, fields: string[], answers: Record<string, number>): Question[] {
  const { sides, total_tricks: total } = pad;
  const players = pad.names.map((name, seat): [number, string] => [seat, name]);
  const rest = (name: string, side: number, all: number) =>
    answers[name] === undefined ? "" : `That leaves ${all - answers[name]} for ${sides[1 - side]}.`;
  if (fields.includes("declarer")) {
    const side = (answers.declarer ?? 0) % 2;
    const who = answers.declarer === undefined ? "their side" : sides[side];
    return [
      { name: "declarer", legend: "Who won the bid", options: players },
      { name: "level", legend: "The bid", options: numbers(pad.levels[0]!, pad.levels.at(-1)!) },
      {
        name: "kind",
        legend: "Which way",
        options: ["High", "Low", "No-trump"].map((label, i) => [i, label]),
      },
      {
        name: "books",
        legend: `Books for ${who}, counting the kitty as one`,
        options: numbers(1, total),
        note: rest("books", side, total),
      },
    ];
  }
  const asked: Question[] = (sides.length > 2 ? sides : sides.slice(0, 1)).map((name, side) => ({
    name: `tricks${side}`,
    legend: `Tricks for ${name}`,
    options: numbers(0, total),
    note: sides.length > 2 ? undefined : rest("tricks0", 0, total),
  }));
  if (fields.includes("widow"))
    asked.unshift({ name: "widow", legend: "Who took the widow", options: [[NOBODY, "Nobody"], ...players] });
  if (fields.includes("honours"))
    asked.push({
      name: "honours",
      legend: `Honours held by ${sides[0]}`,
      options: numbers(0, 4),
      note: rest("honours", 0, 4),
    });
  return asked;
}

/** Asks for one hand's result in a few taps, either as a new hand or as a correction. */
export function EntryForm({
  live,
  pad,
  terms,
  ahead,
}: {
  live: LivePad;
  pad: Pad;
  terms: Terms;
  ahead: number;
}) {
  const { draft, refusal } = live;
  const { hand, answers } = draft;
  const [missing, setMissing] = useState("");
  const asked = questions(pad, terms.fields, answers);
  const isNew = hand === undefined;
  const trump = terms.trump === "none" ? "no trumps" : `${terms.trump} are trumps`;

  function submit(event: Event) {
    event.preventDefault();
    const unanswered = asked.find(({ name }) => answers[name] === undefined);
    setMissing(unanswered ? `Still to answer: ${unanswered.legend}.` : "");
    if (!unanswered)
      live.send({ action: isNew ? "add" : "correct", hand, entry: entryOf(draft, pad, terms.fields) });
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
      {asked.map(({ name, legend, options, note }) => (
        <fieldset key={name} class="chips" data-many={options.length > 7}>
          <legend>{legend}</legend>
          <div>
            {options.map(([value, label]) => (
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
