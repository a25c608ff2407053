import { playerName, savePlayerName } from "../storage/preferences";

export function NameField() {
  return (
    <label class="name-field">
      <b>Your name</b>
      <input
        name="name"
        required
        pattern=".*\S.*"
        maxLength={40}
        autocomplete="nickname"
        dir="auto"
        defaultValue={playerName()}
        onInput={(event) => savePlayerName(event.currentTarget.value.trim())}
      />
    </label>
  );
}
