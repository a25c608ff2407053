import { allowHints } from "../api/http";
import type { State } from "../api/types";
import { Problem } from "../Notice";
import { useAction } from "../useAction";

export const hasCompany = (state: State) => state.seats.filter(({ kind }) => kind === "human").length > 1;

/** At a table with other people, hints are on for everyone or for nobody. */
export function HintSwitch({ latest, token }: { latest: State; token?: string }) {
  const [run, problem] = useAction();
  if (!token || !hasCompany(latest)) return null;
  return (
    <>
      <label class="field">
        <span>
          <b>Hints at this table</b>
          <small>For every player. Everyone sees whether they are on.</small>
        </span>
        <input
          type="checkbox"
          checked={latest.hints}
          onChange={() => run(() => allowHints(latest.id, !latest.hints, token))}
        />
      </label>
      <Problem>{problem}</Problem>
    </>
  );
}
