import { useDraft } from "../../storage/drafts";
import { Problem } from "../../ui/Notice";
import type { Action, Desk } from "./useDesk";
import { useSending } from "./useSending";

interface Props {
  desk: Desk;
  label: string;
  value: string | number;
  /** This makes it a number's field. */
  range?: [least: number, most?: number];
  change: (typed: string) => [action: Action, text: string];
}

/** Shows one setting in a field of its own, with a button that stores it. */
export function Setting({ desk, label, value, range, change }: Props) {
  const [typed, setTyped] = useDraft<string | undefined>(`desk.${desk.state.id}.${label}`, undefined);
  const [send, problem, isBusy] = useSending(desk, () => setTyped(undefined));
  function submit(event: Event) {
    event.preventDefault();
    if (typed !== undefined) send(...change(typed));
  }
  return (
    <form class="desk-setting" onSubmit={submit}>
      <label>
        {label}
        <input
          required
          type={range ? "number" : "text"}
          dir="auto"
          min={range?.[0]}
          max={range?.[1]}
          value={typed ?? value}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <button
        disabled={isBusy || (typed ?? String(value)) === String(value)}
        aria-label={`Save the ${label.toLowerCase()}`}
      >
        Save
      </button>
      <Problem>{problem}</Problem>
    </form>
  );
}
