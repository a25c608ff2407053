"""`oddtrick replay` checks a saved game and prints it."""

import json
from typing import Annotated

import typer

from oddtrick.cli.commands import AsciiOption, RecordArgument
from oddtrick.cli.terminal.streams import write_line
from oddtrick.rules import Game, load


def replay(
    file: RecordArgument,
    as_json: Annotated[bool, typer.Option("--json", help="Print the scores and winners as JSON.")] = False,
    ascii_only: AsciiOption = False,
) -> None:
    """Check a saved game and show it, trick by trick."""
    game = load(file)
    if as_json:
        write_line(json.dumps(summary(game)))
        return
    from oddtrick.cli.play.replay import show_replay

    show_replay(game)


def summary(game: Game) -> dict[str, object]:
    return {
        "game": game.name,
        "scores": game.scores,
        "winners": game.winners,
        "is_over": game.is_over,
        "hands": [
            {"dealer": row.dealer, "tricks": row.outcome.tricks, **row.score._asdict()}
            for row in game.sheet.rows
        ],
    }
