import { useState } from "preact/hooks";
import { playerName, savePlayerName } from "../storage/preferences";

/** Asks for the name to sit under. Each letter is stored as it is typed, so a reload loses none. */
export function NameField() {
  const [name, setName] = useState(playerName);
  function keep(typed: string) {
    setName(typed);
    savePlayerName(typed.trim());
  }
  return <NameInput value={name} onInput={keep} />;
}

export function NameInput({ value, onInput }: { value: string; onInput: (typed: string) => void }) {
  return (
    <label class="name-field">
      <b>Your name</b>
      <input
        name="name"
        required
        pattern=".*\S.*"
        maxLength={40}
        autocomplete="nickname"
        enterkeyhint="done"
        dir="auto"
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
