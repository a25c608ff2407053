import { useState } from "preact/hooks";
import { useDraft } from "../storage/drafts";
import { savePlayerName } from "../storage/preferences";
import { transport } from "../transport";
import { randomId } from "../transport/randomId";
import type { State } from "../transport/schema";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { NameInput } from "./NameField";

/** Lets a seated person correct their name, at this table and for the next. */
export function Rename({ state, token }: { state: State; token?: string }) {
  const [typed, setTyped] = useDraft<string | undefined>(`name.${state.id}`, undefined);
  const [saved, setSaved] = useState<{ name: string; version: number }>();
  const [run, problem, isBusy] = useAction();
  if (state.seat === null) return null;
  // The answer may come before the live feed has the new name.
  const name = saved && saved.version > state.version ? saved.name : (state.seats[state.seat]?.name ?? "");
  const wanted = (typed ?? name).trim();

  function save(event: Event) {
    event.preventDefault();
    run(async () => {
      const { version } = await transport.rename(state.id, { id: randomId(), name: wanted }, token);
      savePlayerName(wanted);
      setSaved({ name: wanted, version });
      setTyped((now) => (now === typed ? undefined : now));
    });
  }

  return (
    <form class="name-form" onSubmit={save}>
      <NameInput value={typed ?? name} onInput={setTyped} />
      <button aria-label="Save the name" disabled={isBusy || wanted === name}>
        Save
      </button>
      <small role="status">{wanted !== name ? "Not saved yet." : saved && "Saved."}</small>
      <Problem>{problem}</Problem>
    </form>
  );
}
