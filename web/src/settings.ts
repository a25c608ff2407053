import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** Each speed's multiple of the usual pauses. */
export const SPEEDS = { slow: 1.6, normal: 1, fast: 0.45 };

export interface Settings {
  speed: keyof typeof SPEEDS;
  fourColour: boolean;
  sounds: boolean;
  playForced: boolean;
  showCount: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  speed: "normal",
  fourColour: false,
  sounds: false,
  playForced: false,
  showCount: false,
};

export const SettingsContext = createContext<Settings & { change: (changes: Partial<Settings>) => void }>({
  ...DEFAULT_SETTINGS,
  change() {},
});

export const useSettings = () => useContext(SettingsContext);
