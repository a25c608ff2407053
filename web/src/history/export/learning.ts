import { addSteps, newSteps, stepsDone } from "../../storage/courseProgress";
import { addDailyResults, dailyResults, newDailyResults } from "../../storage/dailyResults";
import { addMistakes, newerMistakes, storedMistakes } from "../../storage/mistakes";
import { newerStandings, saveStandings, standings } from "../../storage/puzzleStandings";
import { pluralize } from "../../ui/format";
import type { Learning } from "./format";

const isEmpty = (part: object) => !Object.keys(part).length;

/** Returns how far this browser's owner has come with learning, if they have begun. */
export function storedLearning(): Learning | undefined {
  const parts = {
    course: stepsDone(),
    puzzles: Object.fromEntries(standings()),
    mistakes: Object.fromEntries(storedMistakes()),
    daily: dailyResults(),
  };
  return Object.values(parts).every(isEmpty) ? undefined : parts;
}

/** Lists what a copy would add to that, a phrase for each part. */
export function learningGains({ course, puzzles, mistakes, daily }: Learning = {}): string[] {
  const [kept, days] = [newerMistakes(mistakes).length, newDailyResults(daily)];
  return [
    newSteps(course).length > 0 && "your progress in the course",
    newerStandings(puzzles).length > 0 && "your progress at puzzles",
    kept > 0 && `your practice of ${pluralize(kept, "mistake")}`,
    days > 0 && pluralize(days, "daily deal"),
  ].filter((gain) => gain !== false);
}

export function addLearning({ course, puzzles, mistakes, daily }: Learning): void {
  addSteps(newSteps(course));
  saveStandings(newerStandings(puzzles));
  addMistakes(newerMistakes(mistakes));
  addDailyResults(daily);
}
