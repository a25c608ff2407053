"""Who meets whom in a tournament of pairs."""

from collections.abc import Sequence

from oddtrick.events.rounds import Round, Table


def round_robin_round(pairs: int, number: int) -> list[Table]:
    """All but one stand in a circle that turns. With an odd number, whoever would meet that one rests."""
    circle = pairs if pairs % 2 else pairs - 1
    tables: list[Table] = [((number + k) % circle, (number - k) % circle) for k in range(1, circle // 2 + 1)]
    return tables if pairs % 2 else [(circle, number), *tables]


def best_against_worst(ranked: Sequence[int]) -> list[Table]:
    return [(ranked[place], ranked[-1 - place]) for place in range(len(ranked) // 2)]


def survivors(stage: Round) -> list[int]:
    """Returns who goes on from each finished game of a play-off. If both forfeit, the better placed does."""
    return [
        table[result.winner or 0] for table, result in zip(stage.tables, stage.results, strict=True) if result
    ]
