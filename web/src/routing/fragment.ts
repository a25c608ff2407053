import { readAddress, replaceAddress } from "./address";

/** Returns what follows `#name=` in the address, and takes it out of the address and of the tab's history. */
export function takeFragment(name: string): string | undefined {
  const start = `#${name}=`;
  const address = readAddress();
  if (!address.hash.startsWith(start)) return undefined;
  const value = address.hash.slice(start.length);
  address.hash = "";
  replaceAddress(address);
  return value;
}
