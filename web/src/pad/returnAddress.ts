import { loadStored, removeStored, saveStored } from "../storage/local";

/** This is the page that began a pad, and that wants its result. */
export interface ReturnAddress {
  path: string;
  /** What that page is called, such as "Table 3". */
  name: string;
  /** What the pad is for, such as "Round 2". */
  purpose: string;
  /** Whether the totals are a result before the game is over, as when time is called. */
  mayEndEarly: boolean;
}

export interface ReturnedResult {
  pad: string;
  scores: number[];
  sweeps: number[];
}

export const returnAddressOf = (pad: string) =>
  loadStored<{ address?: ReturnAddress }>(`padReturn.${pad}`, {}).address;

export const saveReturnAddress = (pad: string, address: ReturnAddress) =>
  saveStored(`padReturn.${pad}`, { address });

/** Leaves a result for the page at `path` to find. It passes through storage, so it needs no signal. */
export const leaveResult = (path: string, result: ReturnedResult) =>
  saveStored(`padResult.${path}`, { result });

export const resultLeftFor = (path: string) =>
  loadStored<{ result?: ReturnedResult }>(`padResult.${path}`, {}).result;

export const clearResultFor = (path: string) => removeStored(`padResult.${path}`);
