/** Returns the name of the cache for the site in a folder. Sites in other folders of the origin have their own. */
export const cacheName = (folder: string) => `oddtrick ${folder}`;

/**
 * Keeps a file of assets/ that was downloaded before there was a service worker, which checks the copy and does not
 * download it again. Pass a clone of the response.
 */
export async function keepCopy(response: Response): Promise<void> {
  try {
    const cache = await caches.open(cacheName(response.url.slice(0, response.url.lastIndexOf("assets/"))));
    // Some hosts answer for a file that they lack with a page.
    const isFile = response.ok && !response.headers.get("content-type")?.includes("html");
    if (isFile && !(await cache.match(response.url))) return await cache.put(response.url, response);
  } catch {
    // Where a browser refuses storage, the site still works with a connection.
  }
  void response.body?.cancel().catch(() => {});
}
