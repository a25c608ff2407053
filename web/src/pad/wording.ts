import { IS_STATIC_SITE } from "../platform/build";
import type { Question } from "../transport/aliases";
import type { Entry, NewChange, PadState } from "../transport/schema";
import { formatList, pluralize } from "../ui/format";
import type { Waiting } from "./outbox";
import { answersFrom, choicesFor, type Answers } from "./questions";

/** This is what a waiting change is waiting for. On the static site it goes no further than this device. */
export const SENT = IS_STATIC_SITE ? "saved" : "sent";

const NO_BREAK_SPACE = "\u00a0";

export function resultLine(sides: string[], winners: number[]): string {
  const names = formatList(winners.map((side) => sides[side]!));
  return winners.length > 1 ? `A tie between ${names}` : `Won by ${names}`;
}

/** Counts what is waiting: "2 hands", or "2 changes" if they are not all new hands. */
export const countWaiting = (waiting: Waiting[]): string =>
  pluralize(waiting.length, waiting.every(({ change }) => change.action === "add") ? "hand" : "change");

/** Keeps the number that ends a hand's arithmetic on one line with the word or sign before it. */
export const unbrokenEnd = (arithmetic = "") => arithmetic.replace(/ (\S+)$/, `${NO_BREAK_SPACE}$1`);

/** Writes an entry in short: "Ann, 5 high, 11 books". Without the pad's questions, it gives the bare facts. */
export function describeEntry(pad: PadState | undefined, entry: Entry): string {
  if (!pad) return [entry.bid, entry.tricks.join(" to ")].filter(Boolean).join(", ");
  const answers = answersFrom(pad, entry);
  return pad.questions.flatMap((question) => describeAnswer(pad, question, answers)).join(", ");
}

function describeAnswer(pad: PadState, question: Question, answers: Answers): string[] {
  const labels = choicesFor(pad, question, answers).flatMap(({ name, options }) =>
    options.filter(({ value }) => value === answers[name]).map(({ label }) => label),
  );
  if (!labels.length) return [];
  switch (question.kind) {
    case "seat":
      return labels.map((player) => question.summary.replace("{player}", () => player));
    case "bid":
      return [labels.join(NO_BREAK_SPACE).toLowerCase()];
    case "shares":
      return labels.map((share, side) => {
        const count = side ? share : pluralize(Number(share), question.noun).replace(" ", NO_BREAK_SPACE);
        // Where an earlier answer settles the side, that answer has already named it.
        return question.side_of ? count : `${count} for ${pad.sides[side]}`;
      });
  }
}

/** Writes a change in short. `place` is the hand, counted from 0, that a new one will be, if that is known. */
export function describeChange(pad: PadState | undefined, change: NewChange, place?: number): string {
  const { action, hand, entry } = change;
  const number = (hand ?? 0) + 1;
  const what = {
    add: place === undefined ? "A new hand" : `Hand ${place + 1}`,
    correct: `The correction of hand ${number}`,
    remove: `The removal of hand ${number}`,
    undo: "An undo",
    redo: "A redo",
    "next-game": "The start of the next game",
    rename: "A change of names",
  }[action];
  return entry ? `${what}: ${describeEntry(pad, entry)}` : what;
}
