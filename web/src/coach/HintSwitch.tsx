import { transport } from "../transport";
import type { State } from "../transport/schema";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";

export const hasSeveralPeople = (state: State) =>
  state.seats.filter(({ kind }) => kind === "human").length > 1;

/** Shows the switch for hints at a table with other people, where they are on for everyone or for nobody. */
export function HintSwitch({ latest, token }: { latest: State; token?: string }) {
  const [run, problem] = useAction();
  if (!token || !hasSeveralPeople(latest)) return null;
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
          onChange={() => run(() => transport.allowHints(latest.id, { allowed: !latest.hints }, token))}
        />
      </label>
      <Problem>{problem}</Problem>
    </>
  );
}
