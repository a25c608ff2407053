"""Compares the solver with DDS, card for card, on random positions of 1 to 13 tricks.

python benchmarks/agreement.py [COUNT]
"""

import random
import sys

from peers import POSITIONS
from rich.console import Console
from rich.progress import track

import oddtrick


def main() -> int:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000
    cards = differences = 0
    for number in track(range(count), "Comparing", console=Console(stderr=True), transient=True):
        play = POSITIONS["whist_position"](random.Random(f"agreement {number}"), 1 + number % 13)
        theirs = POSITIONS["dds_tricks_by_card"](play)
        ours, best = oddtrick.solve_moves(play), oddtrick.solve(play)
        cards += len(theirs)
        if ours != theirs or best != max(theirs.values()):
            differences += 1
            print(f"{number}: {POSITIONS['described'](play)}\n  ours {best}, {ours}\n  DDS {theirs}")
    print(f"{count - differences:,} of {count:,} positions agree with DDS, over {cards:,} cards.")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
