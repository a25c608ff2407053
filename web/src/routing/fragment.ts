/** Returns what follows `#name=` in the address, and takes it out of the address and of the tab's history. */
export function takeFragment(name: string): string | undefined {
  const start = `#${name}=`;
  if (!location.hash.startsWith(start)) return undefined;
  const value = location.hash.slice(start.length);
  history.replaceState(history.state, "", location.pathname + location.search);
  return value;
}
