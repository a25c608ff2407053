"""Tries a history from a saved copy, before the page lets it lengthen a game that is stored."""

from collections.abc import Sequence

from oddtrick.browser.database import MemoryDatabase, Row
from oddtrick.browser.executors import InlineExecutor
from oddtrick.browser.stores import BrowserEventStore, BrowserPadStore, BrowserTableStore
from oddtrick.services.change_log import ChangeLog
from oddtrick.services.events.service import EventService
from oddtrick.services.pads.service import PadService
from oddtrick.tables.errors import DamagedError
from oddtrick.tables.soundness import check_sound

TRIAL_ID = "in-a-copy"


async def replays(kind: str, texts: Sequence[str]) -> bool:
    """Says whether a set-up and its changes would open, among the `tables`, `pads` or `events`."""
    database, inline = MemoryDatabase(), InlineExecutor()
    tables, pads, events = BrowserTableStore(database), BrowserPadStore(database), BrowserEventStore(database)
    store = tables if kind == tables.setup_store else events if kind == events.setup_store else pads
    setup, *changes = texts
    if not all(texts):  # the store in memory would take an empty row for the end
        return False
    rows = [Row(store.change_store, (TRIAL_ID, version), text) for version, text in enumerate(changes, 1)]
    await database.write([Row(store.setup_store, TRIAL_ID, setup), *rows], expected=[])
    try:
        if store is tables:
            await ChangeLog(tables, inline, "table", check_sound).load(TRIAL_ID)
        elif store is events:
            await EventService(events, inline).state(TRIAL_ID)
        else:
            await PadService(pads, inline).state(TRIAL_ID)
    except DamagedError:
        return False
    return True
