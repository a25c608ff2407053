import { IS_STATIC_SITE } from "../platform/build";

// A static host has no page at a path such as /t/ID, so on the static site the path comes after a `#`.

/** Returns what a link within the page says, to lead to `path`. */
export const hrefOf = (path: string) => (IS_STATIC_SITE ? `#${path}` : path);

/** Returns the address that opens `path` from anywhere. A path can be added to the end of `fullAddress("")`. */
export const fullAddress = (path: string) =>
  location.origin + (IS_STATIC_SITE ? location.pathname : "") + hrefOf(path);

/** Returns this site's own address, with no last slash: a server's origin, or the static site's folder. */
export const siteAddress = () =>
  location.origin + (IS_STATIC_SITE ? location.pathname.replace(/\/[^/]*$/, "") : "");

/** Returns the address of a file that is published beside the page. */
export const fileAddress = (name: string) => `${IS_STATIC_SITE ? "." : ""}/${name}`;

/** Returns the page's path, query and fragment, as they would be in a server's address. */
export function readAddress(href = location.href): URL {
  const address = new URL(href);
  if (!IS_STATIC_SITE) return address;
  // Some messengers escape what follows a `#`. No id or key has a `%` of its own.
  const inner = address.hash.slice(1).replace(/%(23|2f|3d|3f)/gi, decodeURIComponent);
  return new URL(`${location.origin}/${inner.replace(/^\//, "")}`);
}

/** Changes the address without adding to the tab's history. */
export function replaceAddress({ pathname, search, hash }: URL): void {
  history.replaceState(history.state, "", hrefOf(pathname + search + hash));
}
