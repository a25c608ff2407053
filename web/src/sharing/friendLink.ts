const LOOPBACK = /^(localhost\.?|.+\.localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Joins `path` to the first address that another device could open. */
export function friendLink(path: string, ...bases: (string | null)[]): string | undefined {
  const base = bases.find((each) => each && !LOOPBACK.test(new URL(each).hostname));
  return base ? base.replace(/\/$/, "") + path : undefined;
}
