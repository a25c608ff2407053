import * as v from "valibot";
import { NAME } from "./checked";
import { loadStored, saveStored } from "./local";

const MOST_STEPS = 300;

/** A guided hand is known by its game, which is all that its table can tell of it. */
export const guidedKey = (game: string) => `guided-hand.${game}`;

const sound = (held: unknown): string[] =>
  Array.isArray(held) ? [...new Set(held.filter((each) => v.is(NAME, each)))].slice(-MOST_STEPS) : [];

/** Lists the finished steps of the course, with the latest last. */
export const stepsDone = () => sound(loadStored("course", { done: [] }).done);

const save = (done: string[]) => saveStored("course", { done: sound(done) });

export const markDone = (step: string) => save([...stepsDone().filter((other) => other !== step), step]);

/** Returns those of a copy's steps that are not done here. */
export function newSteps(offered: unknown): string[] {
  const done = stepsDone();
  const fresh = sound(offered).filter((step) => !done.includes(step));
  return fresh.slice(0, MOST_STEPS - done.length);
}

/** The steps done here stay last, so that the course goes on from the same place. */
export const addSteps = (steps: string[]) => save([...steps, ...stepsDone()]);
