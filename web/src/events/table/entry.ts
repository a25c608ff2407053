import type { PlayedRound } from "../../storage/eventPhone";
import type { NewTableResult, TableRound } from "../../transport/schema";
import { formatNumber, pluralize } from "../../ui/format";
import { entrantsAt, sideName } from "../parts/names";

/** This is a result as it is typed, by side. */
export interface Typed {
  scores: string[];
  bostons: string[];
}

/** This is a result that is ready to be checked. It carries its round, so it cannot go to another. */
export interface Entry extends PlayedRound {
  scores: number[];
  bostons: number[];
}

export const BLANK: Typed = { scores: ["", ""], bostons: ["", ""] };

export const playedRound = ({ round, name, seating }: TableRound): PlayedRound => ({
  table: seating.table,
  round,
  name,
  sides: seating.sides.map(sideName),
  entrants: entrantsAt(seating),
});

/** This is the same for two results only if they are for one round, and for the same people on each side. */
export const seatsOf = ({ table, round, entrants }: PlayedRound) => [table, round, ...entrants].join();

export const typedFrom = ({ scores, bostons }: Pick<NewTableResult, "scores" | "bostons">): Typed => ({
  scores: scores.map(formatNumber),
  bostons: scores.map((_, side) => String(bostons?.[side] || "")),
});

/** Reads a whole number with any of the minus signs that a phone may type. Anything else is `NaN`. */
export function wholeNumber(text: string): number {
  const [, sign, digits] = /^([-−–]?)\s*(\d{1,6})$/.exec(text.trim()) ?? [];
  return sign ? 0 - Number(digits) : Number(digits);
}

export const withOtherSign = (text: string) =>
  /^\s*[-−–]/.test(text) ? text.trim().slice(1) : `−${text.trim()}`;

/** Returns the entry, or says what is still to be typed. Whether it is possible is for the server to say. */
export function readTyped(typed: Typed, played: PlayedRound): Entry | string {
  const scores = typed.scores.map(wholeNumber);
  const bostons = typed.bostons.map((text) => wholeNumber(text.trim() || "0"));
  const [unscored, uncounted] = [scores, bostons].map((each) => played.sides[each.findIndex(Number.isNaN)]);
  if (unscored) return `Type a whole number for ${unscored}.`;
  if (uncounted) return `Type a number of Bostons for ${uncounted}, or leave that empty.`;
  return { ...played, scores, bostons };
}

export const scoreText = (score: number, bostons = 0) =>
  formatNumber(score) + (bostons ? ` with ${pluralize(bostons, "Boston")}` : "");

export const entryText = ({ sides, scores, bostons }: Entry) =>
  sides.map((name, side) => `${name} ${scoreText(scores[side]!, bostons[side])}`).join(", ");

/** The sides change between rounds, so last round's score may be entered again either way round. */
export const hasSameNumbers = (one: number[], other: number[]) =>
  [...one].sort().join() === [...other].sort().join();
