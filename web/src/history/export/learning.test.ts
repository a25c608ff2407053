import { beforeEach, describe, expect, test, vi } from "vitest";
import { markDone, stepsDone } from "../../storage/courseProgress";
import { isDue, keepMistakes, openMistakes, recordTry, REST_MS } from "../../storage/mistakes";
import { saveStandings, standings } from "../../storage/puzzleStandings";
import { collectExport } from "./collect";
import { readExport } from "./format";
import { bringIn, copyOf, openBrowser, startAfresh, token } from "./testBrowser";

beforeEach(startAfresh);

describe("progress in learning", () => {
  const found = (seed: number) => ({
    code: `1${token(seed)}`.slice(0, 30) + String(seed).padStart(8, "0"),
    move: 7,
    game: "bid",
  });
  const due = () => openMistakes().filter(([, mistake]) => isDue(mistake)).length;
  const standing = (rating: number, solved: string[], missed: string[] = []) => ({
    rating,
    played: solved.length + missed.length,
    solved,
    missed,
    recent: [],
  });
  const saved = () => readExport(JSON.parse(JSON.stringify(collectExport())));

  test("a mistake comes back until it is got right twice, days apart, and then stays away", () => {
    keepMistakes([found(1)]);
    const [key] = openMistakes()[0]!;
    recordTry(key, false);
    expect(due()).toBe(1);
    recordTry(key, true);
    recordTry(key, true);
    expect([due(), openMistakes().length]).toEqual([0, 1]);
    vi.setSystemTime(Date.now() + REST_MS);
    expect(due()).toBe(1);
    recordTry(key, true);
    keepMistakes([found(1)]);
    expect(openMistakes()).toEqual([]);
  });

  test("one mistake is kept once, whatever the names in its code, and a copy keeps its label", () => {
    const mistake = { ...found(1), label: "Your bid of 7 high", play: "the same cards" };
    keepMistakes([mistake, { ...mistake, code: found(2).code }, found(3)]);
    keepMistakes([{ ...found(3), play: "kept before under its code" }]);
    const copy = saved();
    openBrowser();
    bringIn(copy);
    expect(
      openMistakes()
        .map(([, { label }]) => label)
        .sort(),
    ).toEqual([mistake.label, undefined]);
  });

  test("it is bounded, and the latest are kept", () => {
    for (let i = 0; i < 400; i++) {
      vi.setSystemTime(Date.now() + 1);
      keepMistakes([found(i)]);
      markDone(`step-${i}`);
    }
    expect([openMistakes().length, openMistakes()[0]![1].code]).toEqual([60, found(399).code]);
    expect([stepsDone().length, stepsDone().at(-1)]).toEqual([300, "step-399"]);
  });

  test("two devices' progress is joined, and a second time adds nothing", () => {
    ["ranks", "trumps"].forEach(markDone);
    saveStandings([["bid", standing(900, ["a", "b"], ["c"])]]);
    keepMistakes([found(1), found(2)]);
    recordTry(openMistakes()[0]![0], true);
    const copy = saved();

    openBrowser();
    ["trumps", "tricks"].forEach(markDone);
    saveStandings([["bid", standing(450, ["c"], ["a"])]]);
    keepMistakes([found(1), found(3)]);
    expect(bringIn(copy)).toEqual([
      "your progress in the course",
      "your progress at puzzles",
      "your practice of 2 mistakes",
    ]);
    expect(stepsDone()).toEqual(["ranks", "trumps", "tricks"]);
    expect(standings().get("bid")).toMatchObject({ rating: 900, solved: ["c", "a", "b"], missed: [] });
    expect([openMistakes().length, due()]).toEqual([3, 2]);
    expect(bringIn(copy)).toEqual([]);
  });

  test.each([
    [null],
    [7],
    ["some text"],
    [[1, null]],
    [{ done: 3, bid: { rating: "high" }, x: { code: 1 } }],
  ])("%j in its place is passed over, whether stored or in a copy", (junk) => {
    const text = JSON.stringify(junk);
    openBrowser({ "oddtrick.course": text, "oddtrick.puzzles": text, "oddtrick.mistakes": text });
    expect(saved().learning).toBeUndefined();
    expect(bringIn(copyOf({ learning: junk }))).toEqual([]);
    expect(
      bringIn(copyOf({ learning: { course: [junk], puzzles: junk, mistakes: junk, daily: junk } })),
    ).toEqual([]);
    markDone("ranks");
    expect(stepsDone()).toEqual(["ranks"]);
  });
});
