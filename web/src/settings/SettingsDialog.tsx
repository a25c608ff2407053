import type { ComponentChildren } from "preact";
import { Dialog } from "../ui/Dialog";
import { capitalize } from "../ui/format";
import { SegmentedControl } from "../ui/SegmentedControl";
import { SPEEDS, useSettings, type Settings } from "./settings";

const SWITCHES = [
  ["fourColour", "Four-colour deck", "Diamonds are blue and clubs are green."],
  ["sounds", "Sounds", "A quiet tap for each card, and a note on your turn."],
  ["playForced", "Play a forced card for me", "When only one card may be played."],
] as const;

export function SettingsDialog({ onClose, children }: { onClose: () => void; children?: ComponentChildren }) {
  const settings = useSettings();
  return (
    <Dialog title="Settings" onClose={onClose}>
      <SegmentedControl
        name="speed"
        legend="Speed"
        options={(Object.keys(SPEEDS) as Settings["speed"][]).map((speed) => [speed, capitalize(speed)])}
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
