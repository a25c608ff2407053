import type { ComponentChildren } from "preact";
import { SPEEDS, useSettings, type Settings } from "../settings";
import { capital } from "../words";
import { Dialog } from "./Dialog";

const SWITCHES = [
  ["fourColour", "Four-colour deck", "Diamonds are blue and clubs are green."],
  ["sounds", "Sounds", "A quiet tap for each card, and a note on your turn."],
  ["playForced", "Play a forced card for me", "When only one card may be played."],
] as const;

export function SettingsDialog({ onClose, children }: { onClose: () => void; children?: ComponentChildren }) {
  const settings = useSettings();
  return (
    <Dialog title="Settings" onClose={onClose}>
      <fieldset class="segments">
        <legend>Speed</legend>
        {(Object.keys(SPEEDS) as Settings["speed"][]).map((speed) => (
          <label key={speed}>
            <input
              type="radio"
              name="speed"
              checked={settings.speed === speed}
              onChange={() => settings.change({ speed })}
            />
            {capital(speed)}
          </label>
        ))}
      </fieldset>
      {SWITCHES.map(([name, label, help]) => (
        <label key={name} class="field">
          <span>
            <b>{label}</b>
            <small>{help}</small>
          </span>
          <input
            type="checkbox"
            checked={settings[name]}
            onChange={() => settings.change({ [name]: !settings[name] })}
          />
        </label>
      ))}
      {children}
    </Dialog>
  );
}
