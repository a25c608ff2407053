import type { Question } from "../transport/aliases";
import type { Entry, HandTerms, PadState, SharesQuestion } from "../transport/schema";

/** A draft's answers are the values chosen, by the name of the choice. They are stored, so neither may change. */
export type Answers = Record<string, number>;

/** A choice is one row of buttons in the form. A question takes one or more. */
export interface Choice {
  name: string;
  legend: string;
  options: { value: number; label: string }[];
  note?: string;
}

const NOBODY = -1;

/** Returns the questions that a hand asks: the tricks, and whichever others its terms name. */
export const questionsFor = (pad: PadState, { fields }: HandTerms): Question[] =>
  pad.questions.filter(({ field }) => field === "tricks" || fields.includes(field));

/** Returns the side whose share is asked first, or undefined while the question that settles it is unanswered. */
function firstSide(pad: PadState, { side_of }: SharesQuestion, answers: Answers): number | undefined {
  const seat = side_of === null ? 0 : answers[side_of];
  return seat === undefined ? undefined : seat % pad.sides.length;
}

const rotated = <Item>(items: Item[], by: number) => [...items.slice(by), ...items.slice(0, by)];

/** Returns the rows of buttons that ask a question. Their wording may follow the answers so far. */
export function choicesFor(pad: PadState, question: Question, answers: Answers): Choice[] {
  switch (question.kind) {
    case "seat": {
      const players = pad.names.map((label, value) => ({ value, label }));
      const options = question.allows_nobody ? [{ value: NOBODY, label: "Nobody" }, ...players] : players;
      return [{ name: question.field, legend: question.prompt, options }];
    }
    case "bid":
      return question.parts.map(({ name, prompt, options }) => ({ name, legend: prompt, options }));
    case "shares":
      return shareChoices(pad, question, answers);
  }
}

function shareChoices(pad: PadState, question: SharesQuestion, answers: Answers): Choice[] {
  const { prompt, names, least, total } = question;
  const first = firstSide(pad, question, answers);
  const sides = rotated(pad.sides, first ?? 0);
  const values = Array.from({ length: total - least + 1 }, (_, i) => least + i);
  return names.map((name, i) => {
    const rest =
      answers[name] === undefined ? "" : `That leaves ${total - answers[name]} for ${sides.at(-1)}.`;
    return {
      name,
      // A function keeps any `$` in a player's name from being read as a pattern.
      legend: prompt.replace("{side}", () => (first === undefined ? "their side" : sides[i]!)),
      options: values.map((value) => ({ value, label: String(value) })),
      note: names.length < sides.length ? rest : undefined,
    };
  });
}

/** Makes the entry to send, once every choice has its answer. */
export function entryFrom(pad: PadState, questions: Question[], answers: Answers): Entry {
  return Object.fromEntries(
    questions.map((question) => [question.field, fieldValue(pad, question, answers)]),
  ) as Entry;
}

function fieldValue(pad: PadState, question: Question, answers: Answers) {
  switch (question.kind) {
    case "seat":
      return answers[question.field] === NOBODY ? null : answers[question.field];
    case "bid":
      return question.parts
        .map(({ name, options }) => options.find(({ value }) => value === answers[name])?.text)
        .join(" ");
    case "shares": {
      const shares = question.names.map((name) => answers[name]!);
      if (shares.length < pad.sides.length) shares.push(question.total - shares[0]!);
      return rotated(shares, -firstSide(pad, question, answers)!);
    }
  }
}

/** Returns the answers that would make an entry, so that it can be corrected. */
export function answersFrom(pad: PadState, entry: Entry): Answers {
  const answers: Answers = {};
  for (const question of pad.questions) {
    const given = entry[question.field as keyof Entry];
    if (question.kind === "seat") {
      if (typeof given === "number") answers[question.field] = given;
      else if (question.allows_nobody) answers[question.field] = NOBODY;
    } else if (question.kind === "bid" && typeof given === "string") {
      const words = given.split(" ");
      question.parts.forEach(({ name, options }, i) => {
        const option = options.find(({ text }) => text === words[i]);
        if (option) answers[name] = option.value;
      });
    } else if (question.kind === "shares" && Array.isArray(given)) {
      const shares = rotated(given, firstSide(pad, question, answers) ?? 0);
      question.names.forEach((name, i) => (answers[name] = shares[i]!));
    }
  }
  return answers;
}
