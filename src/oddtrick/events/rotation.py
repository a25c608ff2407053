"""The classical whist tournament's schedules: everyone partners everyone once, and opposes them twice."""

SIZES = (4, 5, 8, 9, 12, 13, 16, 17, 20, 21, 24)

# scripts/find_rotations.py found these. Stored events are replayed with them, so they never change.
FIRST_ROUNDS: dict[int, tuple[tuple[int, ...], ...]] = {
    4: ((2, 1, 0, 3),),
    5: ((1, 2, 4, 3),),
    8: ((5, 4, 0, 7), (6, 1, 3, 2)),
    9: ((4, 1, 8, 2), (7, 3, 5, 6)),
    12: ((9, 1, 10, 11), (6, 2, 3, 8), (0, 5, 4, 7)),
    13: ((9, 4, 8, 6), (1, 5, 11, 12), (2, 3, 10, 7)),
    16: ((10, 12, 8, 15), (1, 4, 5, 11), (2, 0, 14, 9), (13, 6, 3, 7)),
    17: ((7, 10, 11, 15), (4, 1, 12, 2), (8, 6, 5, 13), (9, 14, 3, 16)),
    20: ((9, 14, 12, 16), (18, 4, 17, 8), (19, 1, 0, 7), (15, 2, 5, 13), (11, 3, 6, 10)),
    21: ((5, 12, 2, 20), (17, 7, 11, 19), (1, 8, 6, 18), (15, 10, 13, 14), (3, 9, 4, 16)),
    24: ((1, 13, 3, 16), (10, 8, 9, 14), (17, 0, 21, 5), (7, 4, 18, 12), (15, 6, 2, 22), (23, 11, 19, 20)),
}


def cycle_length(players: int) -> int:
    """The number of rounds. With an even number of players, the last one's number never shifts."""
    return players if players % 2 else players - 1


def shifted(player: int, by: int, players: int) -> int:
    if players == 9:  # no schedule for nine goes round one circle, so its two digits in base 3 turn apart
        return (player // 3 + by // 3) % 3 * 3 + (player + by) % 3
    length = cycle_length(players)
    return player if player == length else (player + by) % length


def rotation_round(players: int, number: int) -> list[tuple[int, ...]]:
    """Returns the tables of a round, each as four players' numbers, clockwise."""
    return [tuple(shifted(player, number, players) for player in table) for table in FIRST_ROUNDS[players]]
