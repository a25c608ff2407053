/** The number that tells namesakes apart ends a name, as in "Sam (2)", where an ellipsis would hide it. */
const NUMBERED = /^(.*)(\s\(\d\))$/;
/** A name up to this long fits any line. */
const SHORT_NAME = 12;
/** Anything shorter may be only a title or an initial. */
const SHORTEST_START = 4;

/** Splits a label into the name, which may be cut short, and any number, which may not. */
export function splitNumber(label: string): [name: string, number?: string] {
  const [, name = label, number] = NUMBERED.exec(label) ?? [];
  return [name, number];
}

const lettersOf = (name: string): string[] => name.match(/\P{M}\p{M}*/gu) ?? [];

export const isLong = (name: string) => lettersOf(name).length > SHORT_NAME;

/** Returns a long name's first words, or its first letters if those words would not tell it from the others. */
export function shortened(name: string, everyone: string[]): string {
  if (!isLong(name)) return name;
  const letters = lettersOf(name);
  const words = letters.slice(0, Math.max(0, letters.lastIndexOf(" ", SHORT_NAME))).join("");
  const isShared = everyone.some(
    (other) =>
      other.toLowerCase() !== name.toLowerCase() && other.toLowerCase().startsWith(words.toLowerCase()),
  );
  if (words.length >= SHORTEST_START && !isShared) return words;
  return `${letters.slice(0, SHORT_NAME).join("").trimEnd()}…`;
}
