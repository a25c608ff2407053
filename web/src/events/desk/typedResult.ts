import type { NewEventAction, ResultForm, TableResult } from "../../transport/schema";
import { formatNumber } from "../../ui/format";

/** This is a result as it stands in its boxes. Each list is by side. */
export interface TypedResult {
  scores: string[];
  bostons: string[];
}

export interface Figures {
  scores: number[];
  bostons: number[];
}

export const BLANK: TypedResult = { scores: ["", ""], bostons: ["", ""] };

export const isBlank = ({ scores, bostons }: TypedResult) => ![...scores, ...bostons].join("").trim();

export const typedFrom = ({ scores, bostons }: TableResult | NewEventAction): TypedResult => ({
  scores: scores?.map(String) ?? BLANK.scores,
  bostons: bostons?.map((count) => String(count || "")) ?? BLANK.bostons,
});

export const scoreLine = (scores: number[]) => scores.map(formatNumber).join(" to ");

/** Returns the whole number that was typed, with any keyboard's digits and minus, or `NaN`. */
export function wholeNumber(text: string): number {
  const plain = text.normalize("NFKC").replace(/[−–]/, "-").trim();
  return /^[-+]?\d{1,9}$/.test(plain) ? Number(plain) : NaN;
}

export const withSide = (pair: string[], side: number, text: string) =>
  pair.map((each, n) => (n === side ? text : each));

/** Where the sides share a total, one side's score fills in the other's. */
export function withScore(typed: TypedResult, side: number, text: string, form: ResultForm): TypedResult {
  const total = form.total_tricks;
  if (total === null) return { ...typed, scores: withSide(typed.scores, side, text) };
  const taken = wholeNumber(text);
  const rest = taken >= 0 && taken <= total ? String(total - taken) : "";
  return { ...typed, scores: withSide([rest, rest], side, text) };
}

/** Returns the numbers in the boxes, or what is wrong with them. Whether they are possible is judged when sent. */
export function readTyped(typed: TypedResult, { total_tricks: total }: ResultForm): Figures | string {
  const scores = typed.scores.map(wholeNumber);
  const bostons = typed.bostons.map((text) => wholeNumber(text.trim() || "0"));
  if (scores.some(Number.isNaN))
    return total === null
      ? "Give both sides' scores as whole numbers, such as 7 and −3."
      : `A side takes from 0 to ${total} tricks. Type one side's, and the other's fills itself.`;
  return bostons.some(Number.isNaN) ? "Give the Bostons as a whole number, or none." : { scores, bostons };
}
