import { expect, test } from "vitest";
import type { Question } from "../transport/aliases";
import type { PadState } from "../transport/schema";
import { answersFrom, choicesFor, entryFrom } from "./questions";
import { describeEntry } from "./wording";

const option = (value: number, text: string) => ({ value, label: text, text });
const SHARES: Question = {
  kind: "shares",
  field: "tricks",
  prompt: "Books for {side}",
  total: 13,
  names: ["books"],
  least: 1,
  noun: "book",
  side_of: "declarer",
};
const QUESTIONS: Question[] = [
  { kind: "seat", field: "widow", prompt: "", allows_nobody: true, summary: "{player} took it" },
  { kind: "seat", field: "declarer", prompt: "", allows_nobody: false, summary: "{player}" },
  {
    kind: "bid",
    field: "bid",
    prompt: "",
    parts: [
      { name: "level", prompt: "", options: [option(3, "3"), option(4, "4")] },
      { name: "kind", prompt: "", options: [option(0, "high"), option(1, "low")] },
    ],
  },
  SHARES,
];
const PAD = {
  names: ["Ann", "Bob$", "Cy", "$& Di"],
  sides: ["Ann & Cy", "Bob$ & $& Di"],
  questions: QUESTIONS,
} as PadState;

test.each([
  [
    { widow: -1, declarer: 3, level: 4, kind: 1, books: 10 },
    { widow: null, declarer: 3, bid: "4 low", tricks: [3, 10] },
    "Nobody took it, $& Di, 4 low, 10 books",
  ],
  [
    { widow: 0, declarer: 0, level: 3, kind: 0, books: 13 },
    { widow: 0, declarer: 0, bid: "3 high", tricks: [13, 0] },
    "Ann took it, Ann, 3 high, 13 books",
  ],
])("answers make an entry, which gives the same answers back", (answers, entry, summary) => {
  expect(entryFrom(PAD, QUESTIONS, answers)).toEqual(entry);
  expect(answersFrom(PAD, entry)).toEqual(answers);
  expect(describeEntry(PAD, entry).replace(/\s/g, " ")).toBe(summary);
});

test("a share names its side once that is known, and says what it leaves the other", () => {
  expect(choicesFor(PAD, SHARES, {})).toMatchObject([{ legend: "Books for their side", note: "" }]);
  expect(choicesFor(PAD, SHARES, { declarer: 1, books: 9 })).toMatchObject([
    { legend: "Books for Bob$ & $& Di", note: "That leaves 4 for Ann & Cy." },
  ]);
});
