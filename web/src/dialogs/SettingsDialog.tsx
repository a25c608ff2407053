import type { ComponentChildren } from "preact";
import { SPEEDS, useSettings, type Settings } from "../settings";
import { capital } from "../words";
import { Dialog } from "./Dialog";
import { Segments } from "./Segments";

const SWITCHES = [
  ["fourColour", "Four-colour deck", "Diamonds are blue and clubs are green."],
  ["sounds", "Sounds", "A quiet tap for each card, and a note on your turn."],
  ["playForced", "Play a forced card for me", "When only one card may be played."],
] as const;

export function SettingsDialog({ onClose, children }: { onClose: () => void; children?: ComponentChildren }) {
  const settings = useSettings();
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Segments
        name="speed"
        legend="Speed"
        options={(Object.keys(SPEEDS) as Settings["speed"][]).map((speed) => [speed, capital(speed)])}
        chosen={settings.speed}
        onChoose={(speed) => settings.change({ speed })}
      />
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
