import { createContext, type ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { loadStored, saveStored } from "../storage/local";

/** Each speed multiplies the usual pauses by this much. */
export const SPEEDS = { slow: 1.6, normal: 1, fast: 0.45 };

export interface Settings {
  speed: keyof typeof SPEEDS;
  fourColour: boolean;
  sounds: boolean;
  playForced: boolean;
  showCount: boolean;
}

const DEFAULT_SETTINGS: Settings = {
  speed: "normal",
  fourColour: false,
  sounds: false,
  playForced: false,
  showCount: false,
};

const SettingsContext = createContext<Settings & { change: (changes: Partial<Settings>) => void }>({
  ...DEFAULT_SETTINGS,
  change() {},
});

export const useSettings = () => useContext(SettingsContext);

/** Gives the stored settings to every page, and stores each change. */
export function SettingsProvider({ children }: { children: ComponentChildren }) {
  const [settings, setSettings] = useState(() => loadStored("settings", DEFAULT_SETTINGS));
  function change(changes: Partial<Settings>) {
    setSettings({ ...settings, ...changes });
    saveStored("settings", { ...settings, ...changes });
  }
  return <SettingsContext.Provider value={{ ...settings, change }}>{children}</SettingsContext.Provider>;
}
