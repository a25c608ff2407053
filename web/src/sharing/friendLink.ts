const LOOPBACK = /^(localhost\.?|.+\.localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export const isOnlyForThisComputer = (address: string) => LOOPBACK.test(new URL(address).hostname);

/** Joins `path` to the first address that another device could open. */
export function friendLink(path: string, ...bases: (string | null)[]): string | undefined {
  const base = bases.find((each) => each && !isOnlyForThisComputer(each));
  return base ? base.replace(/\/$/, "") + path : undefined;
}
