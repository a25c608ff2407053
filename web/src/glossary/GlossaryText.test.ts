import { expect, test } from "vitest";
import { splitAtTerms } from "./GlossaryText";

const TERMS = ["trump", "no-trump", "book", "void"];
const marked = (text: string) =>
  splitAtTerms(text, TERMS).flatMap(({ text, term }) => (term ? [[text, term]] : []));

test("each term is marked once, with its ending, and never inside another word", () => {
  expect(marked("Books avoid no-trump; a book is trumped.")).toEqual([
    ["Books", "book"],
    ["no-trump", "no-trump"],
    ["trumped", "trump"],
  ]);
});

test("no text is lost", () => {
  const text = "Void in trumps, void again.";
  expect(
    splitAtTerms(text, TERMS)
      .map((piece) => piece.text)
      .join(""),
  ).toBe(text);
});

test("being ahead is not glossed as playing first", () => {
  const leads = (text: string) => splitAtTerms(text, ["lead"]).filter(({ term }) => term).length;
  expect(["Wren leads with 15.", "You lead by 2", "They lead 5 to 3"].map(leads)).toEqual([0, 0, 0]);
  expect(["Lead with 10♠.", "Lead a trump", "Wren leads by 2, and leads."].map(leads)).toEqual([1, 1, 1]);
});
