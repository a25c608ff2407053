"""The static site's stores for the services' tests: on a dict here, and on IndexedDB inside the page."""

import asyncio
import gc
import sys

from oddtrick.browser.database import IndexedDatabase, MemoryDatabase
from oddtrick.browser.stores import BrowserEventStore, BrowserPadStore, BrowserReviewStore, BrowserTableStore

IN_THE_PAGE = sys.platform == "emscripten"
EMPTY_STORES = """async wanted => {
    const opening = indexedDB.open("oddtrick");
    await new Promise(done => opening.onsuccess = done);
    const names = wanted ? [wanted] : [...opening.result.objectStoreNames];
    const transaction = opening.result.transaction(names, "readwrite");
    names.forEach(name => transaction.objectStore(name).clear());
    await new Promise(done => transaction.oncomplete = done);
    opening.result.close();
}"""


class BrowserStores:
    def __init__(self):
        self.rows = MemoryDatabase()

    def connect(self):
        """Each call is another tab, with stores of its own on the same rows."""
        return BrowserTableStore(self.rows), BrowserPadStore(self.rows), BrowserReviewStore(self.rows)

    def connect_events(self):
        return BrowserEventStore(self.rows)

    async def delete_reviews(self):
        self.rows.rows = {place: text for place, text in self.rows.rows.items() if place[0] != "reviews"}


class IndexedStores(BrowserStores):
    """Empties the database that the worker's own services opened, and reaches it in the same way."""

    rows = None

    def __init__(self):
        if IndexedStores.rows is None:
            IndexedStores.rows = next(found for found in gc.get_objects() if type(found) is IndexedDatabase)
        asyncio.run(_empty())

    async def delete_reviews(self):
        await _empty("reviews")


async def _empty(*store):
    from pyodide.code import run_js

    await run_js(EMPTY_STORES)(*store)
