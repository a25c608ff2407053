import { expect, test } from "vitest";
import { withSmallThe } from "./wording";

test("the expert has a capital only where a sentence begins, and a person's name is left alone", () => {
  expect(withSmallThe("The expert won. The expert led, but The expert’s 9♦ lost to The Rock.")).toBe(
    "The expert won. The expert led, but the expert’s 9♦ lost to The Rock.",
  );
});
