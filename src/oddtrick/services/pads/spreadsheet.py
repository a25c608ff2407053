"""A score pad as a CSV file."""

from collections.abc import Sequence
from itertools import accumulate

from oddtrick.rules.wording import counted
from oddtrick.services.pads.pad import Pad
from oddtrick.services.pads.steps import PadChange
from oddtrick.services.spreadsheets import as_text, csv_bytes

_COLUMNS = ("Hand", "Dealer", "Side", "Tricks", "Arithmetic", "Points", "Total")


def pad_csv(pad: Pad, waiting: int = 0) -> bytes:
    """Writes a line for each side in each hand that counts.

    `waiting` is the number of entries that the reader's browser has not sent, which a last line owns up to.
    """
    names, sides = list(map(as_text, pad.names)), list(map(as_text, pad.side_names))
    has_several_games = len(pad.games) > 1
    lines: list[Sequence[object]] = [[*_COLUMNS, "Game"] if has_several_games else _COLUMNS]
    for game_number, game in enumerate(pad.games, 1):
        last_column = [game_number] if has_several_games else []
        for number, (dealer, outcome, score, totals) in enumerate(game.rows, 1):
            for side, name in enumerate(sides):
                figures = outcome.tricks[side], score.arithmetic[side], score.points[side], totals[side]
                lines.append([number, names[dealer], name, *figures, *last_column])
    if waiting:
        lines.append([f"Incomplete: {counted(waiting, 'change')} had not yet been sent from the browser."])
    return csv_bytes(lines)


def is_earlier_csv(content: bytes, first: Pad, changes: Sequence[PadChange]) -> bool:
    """Returns whether the content is just what `pad_csv` wrote for this pad, at any of its versions."""
    if not content.startswith(pad_csv(first).rstrip()):
        return False
    hands = (content.count(b"\n") - 1) // first.variant.sides
    return any(
        sum(len(game.rows) for game in pad.games) == hands and pad_csv(pad) == content
        for pad in accumulate(changes, Pad.after, initial=first)
    )
