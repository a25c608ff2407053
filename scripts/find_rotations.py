"""Finds the first round of each rotation schedule, and prints `FIRST_ROUNDS` for events/rotation.py.

Every later round is the first with each player's number shifted. So everyone partners everyone once if the
first round's partners differ by each possible shift once, and opposes them twice if its opponents do twice.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from random import Random

from oddtrick.events.rotation import SIZES, cycle_length, shifted

Table = tuple[int, ...]


def first_round(players: int) -> list[Table]:
    length, rng = cycle_length(players), Random(players)
    difference = {(shifted(a, by, players), a): by for a in range(length) for by in range(length)}

    def gaps(*pairs: tuple[int, int]) -> Counter[int]:
        """The player who never shifts meets everyone in any case, and so uses up no difference."""
        return Counter(difference[way] for pair in pairs if length not in pair for way in (pair, pair[::-1]))

    def fill(free: list[int], partners: Counter[int], opponents: Counter[int]) -> Iterator[list[Table]]:
        if not free:
            yield []
            return
        north, *others = free
        for south in others:
            if not (first_pair := gaps((north, south))) <= partners:
                continue
            for east, west in permutations((each for each in others if each != south), 2):
                if east > west or not (both_pairs := first_pair + gaps((east, west))) <= partners:
                    continue
                across = gaps((north, east), (east, south), (south, west), (west, north))
                if across <= opponents:
                    table = north, east, south, west
                    rest = [each for each in others if each not in table]
                    for tables in fill(rest, partners - both_pairs, opponents - across):
                        yield [table, *tables]

    # With an odd number, player 0 rests first.
    seated, once = list(range(players % 2, players)), Counter(range(1, length))
    rng.shuffle(seated)
    return next(fill(seated, once, once + once))


if __name__ == "__main__":
    for size in SIZES:
        print(f"    {size}: {tuple(first_round(size))},", flush=True)
