import type { Rules } from "../transport/aliases";
import { loadStored, saveStored } from "./local";

/** A game's options are the bot levels and house rules last chosen for it. */
export interface GameOptions {
  level?: string;
  /** The level of a bot partner, which is `level` if this is absent. */
  partnerLevel?: string;
  rules: Rules;
}

export const optionsFor = (game: string) => loadStored<GameOptions>(`choices.${game}`, { rules: {} });
export const saveOptions = (game: string, changes: Partial<GameOptions>) =>
  saveStored(`choices.${game}`, { ...optionsFor(game), ...changes });

export const playerName = () => loadStored("player", { name: "" }).name;
/** Returns the name to sit under, at a table that is begun without asking for one. */
export const seatName = () => playerName() || "Player";
export const savePlayerName = (name: string) => saveStored("player", { name });
