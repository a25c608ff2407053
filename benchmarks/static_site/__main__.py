"""The static site's figures, each beside its baseline, in Chromium. It needs Linux, to slow a process.

    scripts/site FOLDER
    .venvs/test/bin/python benchmarks/static_site FOLDER [PART ...]

`start`, `work` and `slowed` are timed, and need a quiet machine. `download` and `heap` count bytes, and
`table` counts nodes beside its times. A busy machine can only weaken the expert in `match`.
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path

sys.path += [str(Path(__file__).parents[2] / folder) for folder in ("benchmarks", "tests", "scripts")]

import download
import expert
import memory
import start
from bench import Bench
from playwright.sync_api import sync_playwright

PARTS = {
    "download": download.measure,
    "start": start.measure,
    "work": expert.work,
    "slowed": expert.answer_times,
    "table": memory.table_sizes,
    "heap": memory.heaps,
    "match": expert.match,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="what scripts/site built from this checkout")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all by default")
    given = parser.parse_args()
    if unknown := [part for part in given.parts if part not in PARTS]:
        parser.error(f"There is no part {unknown[0]!r}. Choose from {', '.join(PARTS)}.")
    if not (given.folder / "index.html").is_file():
        parser.error(f"There is no site in {given.folder}. Build one with scripts/site.")
    with sync_playwright() as playwright:
        for part in given.parts or PARTS:
            began = time.monotonic()
            print(f"== {part}", flush=True)
            with tempfile.TemporaryDirectory() as scratch:
                bench = Bench(playwright.chromium, given.folder.resolve(), Path(scratch))
                with bench.exits:
                    PARTS[part](bench)
            print(f"({time.monotonic() - began:.0f} s)\n", flush=True)


if __name__ == "__main__":
    main()
