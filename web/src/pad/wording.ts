import type { Entry, NewChange, PadState } from "../transport/schema";
import { formatList, pluralize } from "../ui/format";
import type { Waiting } from "./outbox";
import { answersFrom, choicesFor } from "./questions";

export function resultLine(sides: string[], winners: number[]): string {
  const names = formatList(winners.map((side) => sides[side]!));
  return winners.length > 1 ? `A tie between ${names}` : `Won by ${names}`;
}

/** Counts what is waiting: "2 hands", or "2 changes" if they are not all new hands. */
export const countWaiting = (waiting: Waiting[]): string =>
  pluralize(waiting.length, waiting.every(({ change }) => change.action === "add") ? "hand" : "change");

/** Writes an entry in the words of the form. Without the pad's questions, it can only give the bare facts. */
export function describeEntry(pad: PadState | undefined, entry: Entry): string {
  if (!pad) return [entry.bid, entry.tricks.join(" to ")].filter(Boolean).join(", ");
  const answers = answersFrom(pad, entry);
  return pad.questions
    .flatMap((question) => choicesFor(pad, question, answers))
    .flatMap(({ name, legend, options }) =>
      options.filter(({ value }) => value === answers[name]).map(({ label }) => `${legend}: ${label}`),
    )
    .join(" · ");
}

export function describeChange(pad: PadState | undefined, { action, hand, entry }: NewChange): string {
  const number = (hand ?? 0) + 1;
  const what = {
    add: "A new hand",
    correct: `The correction of hand ${number}`,
    remove: `The removal of hand ${number}`,
    undo: "An undo",
    redo: "A redo",
    "next-game": "The start of the next game",
    rename: "A change of names",
  }[action];
  return entry ? `${what} (${describeEntry(pad, entry)})` : what;
}
