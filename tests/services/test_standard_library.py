"""The services must run inside a browser, which has no third-party package, SQL, thread or process."""

import subprocess
import sys
from pathlib import Path

PROGRAM = """
import asyncio, sys, threading

class Barrier:
    def find_spec(self, name, *_):
        top = name.partition(".")[0]
        allowed = {"oddtrick", "memory_stores", *sys.stdlib_module_names} - {"sqlite3", "multiprocessing"}
        if top not in allowed:
            raise ImportError(name)

sys.meta_path.insert(0, Barrier())
threading.Thread.start = None

from memory_stores import InlineExecutor, MemoryStores
from oddtrick.services.catalogue import catalogue
from oddtrick.services.pads.pad import Action, PadChange
from oddtrick.services.pads.service import PadService
from oddtrick.services.play.bot_queue import BotQueue
from oddtrick.services.play.cache import TableCache
from oddtrick.services.play.service import PlayService
from oddtrick.services.reviews.queue import ReviewQueue
from oddtrick.services.reviews.service import ReviewService

async def main():
    stores, here = MemoryStores(), InlineExecutor()
    play = PlayService(TableCache(stores.tables, here, 30), BotQueue(here), here)
    reviews = ReviewService(stores.reviews, ReviewQueue(stores.reviews, here, seconds=0.001), play, here)
    pads, lesson = PadService(stores.pads, here), await play.begin_lesson("widow", "Ann")
    table, token = lesson["id"], lesson["token"]
    async with play.running(), play.watch(table, token) as states:
        hint = None
        while not (state := await states.next())["is_over"]:
            if state["legal_moves"]:
                hint = hint or await play.hint(table, token)
                version = state["version"]
                await play.move(table, token, str(version), version, state["legal_moves"][0])
    review = (await reviews.open_table(table))["id"]
    while not (reviewed := await reviews.state(review, 0))["is_done"]:
        await asyncio.sleep(0.05)
    pad = (await pads.create("german", ["Ann", "Bo"], 0, {}))["id"]
    scored = await pads.change(pad, "1", PadChange(Action.ADD, entry={"tricks": [8, 5]}))
    print(len(catalogue(None)["games"]), hint["move"] in ("keep", "swap"), end=" ")
    print(reviewed["judged"], scored["scores"])

asyncio.run(main())
"""


def test_a_lesson_a_hint_a_review_and_a_pad_need_nothing_else():
    tests = Path(__file__).parent.parent
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM], cwd=tests, capture_output=True, text=True, timeout=120
    )
    assert (done.stdout, done.stderr) == ("4 True 42 (2, 0)\n", "")
