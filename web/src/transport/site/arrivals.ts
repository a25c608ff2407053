import { randomId } from "../randomId";
import type { Arrival, StoredItem } from "../stored";

/** These are the histories of one kind that are here. Only those that an offered one may match need be given. */
export interface HeldHistories {
  ids: Set<string>;
  rows: Map<string, string[]>;
}

/** A placement is an arrival, with the version from which its rows must be written. */
export interface Placement extends Arrival {
  firstNew: number;
}

const beginsWith = (whole: string[], start: string[]) =>
  start.length <= whole.length && start.every((row, version) => row === whole[version]);

/**
 * Decides where an offered history goes, and notes it in `held` for those that follow it.
 * Histories are matched by their rows and not their ids, since one that was kept beside another has a new id.
 */
export function place(offered: StoredItem, held: HeldHistories, mayLengthen: boolean): Placement {
  const { kind, id, rows } = offered;
  const matching = (test: (own: string[]) => boolean) => {
    const found = [...held.rows].filter(([, own]) => test(own));
    return found.find(([other]) => other === id) ?? found[0];
  };

  const whole = matching((own) => beginsWith(own, rows));
  if (whole) return { kind, id, outcome: "held", localId: whole[0], firstNew: rows.length };

  const start = mayLengthen ? matching((own) => beginsWith(rows, own)) : undefined;
  const outcome = start ? "longer" : held.ids.has(id) ? "different" : "new";
  const localId = start?.[0] ?? (outcome === "new" ? id : randomId());
  held.ids.add(localId);
  held.rows.set(localId, rows);
  return { kind, id, outcome, localId, firstNew: start?.[1].length ?? 0 };
}
