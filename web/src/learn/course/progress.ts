import { guidedKey, stepsDone } from "../../storage/courseProgress";
import type { Catalogue } from "../../transport/schema";
import { chapterEndPath, COURSE, stepPath } from "../paths";

export type Course = Catalogue["course"];
export type Chapter = Course[number];
export type Step = Chapter["steps"][number];

/** A stop is one exercise of a step, or a guided hand. Its `key` is what is stored once it is done. */
export interface Stop {
  id: string;
  key: string;
  step: Step;
  number: number;
}

export function stopsOf(step: Step): Stop[] {
  if (step.guided_game) return [{ id: step.id, key: guidedKey(step.guided_game), step, number: 1 }];
  return Array.from({ length: step.exercises }, (_, i) => {
    const id = i ? `${step.id}.${i + 1}` : step.id;
    return { id, key: id, step, number: i + 1 };
  });
}

export const stopsIn = (chapter: Chapter) => chapter.steps.flatMap(stopsOf);

export function undone(stops: Stop[]): Stop[] {
  const done = stepsDone();
  return stops.filter(({ key }) => !done.includes(key));
}

export const isDone = (step: Step) => !undone(stopsOf(step)).length;

export const doneOf = (steps: Step[]) => `${steps.filter(isDone).length} of ${steps.length}`;

/** Returns the path of the first of these that is not done, or of the first of all. */
export const pathInto = (stops: Stop[]) => stepPath((undone(stops)[0] ?? stops[0]!).id);

/** Finds the chapter with a key, and the stops that come after it there. */
function locate(course: Course, key: string) {
  const chapter = course.find((each) => stopsIn(each).some((stop) => stop.key === key));
  const stops = chapter ? stopsIn(chapter) : [];
  return chapter && { chapter, later: stops.slice(stops.findIndex((stop) => stop.key === key) + 1) };
}

/** Says whether something is solved in each step of the basics, and in each before this one in its chapter. */
export function isPreparedFor(course: Course, chapter: Chapter, step: Step): boolean {
  const earlier = [...course[0]!.steps, ...chapter.steps.slice(0, chapter.steps.indexOf(step))];
  return earlier.map(stopsOf).every((stops) => undone(stops).length < stops.length);
}

export function pathAfter(course: Course, key: string): string {
  const found = locate(course, key);
  if (!found) return COURSE;
  return found.later[0] ? stepPath(found.later[0].id) : chapterEndPath(found.chapter.id);
}

/** Returns the chapter that the player was last in, and what to do next there, unless all of it is done. */
export function whereNext(course: Course): { chapter: Chapter; stop?: Stop } {
  const latest = stepsDone().findLast((key) => locate(course, key));
  const { chapter, later } = (latest && locate(course, latest)) || { chapter: course[0]!, later: [] };
  return { chapter, stop: undone([...later, ...stopsIn(chapter)])[0] };
}
