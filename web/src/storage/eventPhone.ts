// This is what a player's phone remembers of a drive or a tournament.

import { loadStored, saveStored } from "./local";

interface Remembered {
  /** Whose phone this is. */
  entrant?: number;
  /** The keys that have been scanned, by table. */
  keys: Record<number, string>;
  /** What each score pad was begun for, by its id. */
  pads: Record<string, PlayedRound>;
}

/** This is the table and the round that a result is for, and who played it. */
export interface PlayedRound {
  table: number;
  round: number;
  name: string;
  sides: string[];
  entrants: number[];
}

export const phoneMemory = (event: string) =>
  loadStored<Remembered>(`eventPhone.${event}`, { keys: {}, pads: {} });

const amend = (event: string, changes: Partial<Remembered>) =>
  saveStored(`eventPhone.${event}`, { ...phoneMemory(event), ...changes });

export const rememberEntrant = (event: string, entrant?: number) => amend(event, { entrant });

export const rememberTableKey = (event: string, table: number, key: string) =>
  amend(event, { keys: { ...phoneMemory(event).keys, [table]: key } });

export const rememberRoundPad = (event: string, pad: string, played: PlayedRound) =>
  amend(event, { pads: { ...phoneMemory(event).pads, [pad]: played } });
