/** Says whether this is the static site, where Python runs in the page, and not the client of a server. */
export const IS_STATIC_SITE = import.meta.env.MODE === "site";

/** The address of a server for games with friends, if the static site was built with one. */
export const FRIENDS_URL = (import.meta.env.VITE_FRIENDS_URL as string | undefined) || undefined;
