import type { EventTable, Participant } from "../../transport/schema";

export const sideName = (side: Participant[]) => side.map(({ name }) => name).join(" & ");

/** Returns a table's entrants as a result names them, so that it cannot go to others who have sat down since. */
export const entrantsAt = ({ sides }: EventTable) => sides.flat().map(({ entrant }) => entrant);

/** Returns text as it is searched: without capitals, accents or punctuation, which phones type in many ways. */
export const searchable = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\p{Pd}/]/gu, " ")
    .replace(/[\p{M}\p{P}`ʼ]/gu, "")
    .replace(/\s+/g, " ")
    .toLowerCase()
    .trim();

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };
export const ordinal = (place: number) => place + (ENDINGS[ORDINALS.select(place)] ?? "th");
