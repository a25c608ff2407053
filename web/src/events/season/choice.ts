import { useState } from "preact/hooks";
import { loadStored, saveStored } from "../../storage/local";

/** This is what this browser keeps of its season. The table itself is added up afresh each time. */
export interface SeasonChoice {
  title: string;
  /** The ids of the evenings that are ticked. */
  evenings: string[];
  /** How many of each name's best evenings count, or 0 for all. */
  best: number;
  /** Each is a spelling, and then the name under which it is counted. */
  same: [string, string][];
}

const load = () => loadStored<SeasonChoice>("season", { title: "", evenings: [], best: 0, same: [] });

export type ChangeChoice = (change: (was: SeasonChoice) => Partial<SeasonChoice>) => void;

/** Each change is made to what is stored now, which another tab may have changed. */
export function useSeasonChoice(): [SeasonChoice, ChangeChoice] {
  const [choice, setChoice] = useState(load);
  return [
    choice,
    (change) => {
      const was = load();
      saveStored("season", { ...was, ...change(was) });
      setChoice(load());
    },
  ];
}
