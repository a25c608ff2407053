import type { Entry, Pad } from "../transport/types";

/**
 * A draft holds the answers given so far for one hand, by field.
 * `hand` is the one being corrected, if any.
 */
export interface Draft {
  hand?: number;
  /** The pad's version when the correction began. */
  version?: number;
  answers: Record<string, number>;
}

export const KINDS = ["high", "low", "nt"];
export const NOBODY = -1;

export function draftOf({ tricks, widow, declarer, bid, honours }: Entry, hand?: number): Draft {
  const answers: Record<string, number> = { widow: widow ?? NOBODY };
  tricks.forEach((count, side) => (answers[`tricks${side}`] = count));
  if (honours) answers.honours = honours[0]!;
  if (declarer != null && bid) {
    const [level, kind] = bid.split(" ");
    Object.assign(answers, {
      declarer,
      level: Number(level),
      kind: KINDS.indexOf(kind!),
      books: tricks[declarer % 2],
    });
  }
  return { hand, answers };
}

/** Makes the entry from a draft in which every question has its answer. */
export function entryOf({ answers }: Draft, pad: Pad, fields: string[]): Entry {
  const { widow, declarer, level, kind, books, honours } = answers;
  const shared = (ours: number, total: number) => [ours, total - ours];
  if (fields.includes("declarer")) {
    const tricks = shared(books!, pad.total_tricks);
    return { declarer, bid: `${level} ${KINDS[kind!]}`, tricks: declarer! % 2 ? tricks.reverse() : tricks };
  }
  const each = pad.sides.map((_, side) => answers[`tricks${side}`]!);
  return {
    tricks: each.length > 2 ? each : shared(each[0]!, pad.total_tricks),
    ...(fields.includes("widow") && { widow: widow === NOBODY ? null : widow }),
    ...(fields.includes("honours") && { honours: shared(honours!, 4) }),
  };
}
