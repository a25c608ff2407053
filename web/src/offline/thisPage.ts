import { siteAddress } from "../routing/address";
import { STAMP } from "./protocol";

/** This is the address of the folder that has index.html, which is the service worker's scope. */
export const FOLDER = `${siteAddress()}/`;

const buildOf = (page: Document) => page.querySelector<HTMLMetaElement>(`meta[name=${STAMP}]`)?.content;

export const BUILD = buildOf(document);

/** Says whether loading this page again would give another build. With no connection it says no. */
export async function isReplaced(): Promise<boolean> {
  try {
    const response = await fetch(location.href, { cache: "reload" });
    const build = buildOf(new DOMParser().parseFromString(await response.text(), "text/html"));
    return build !== undefined && build !== BUILD;
  } catch {
    return false;
  }
}
