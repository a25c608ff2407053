"""`oddtrick replay`."""

import json
from typing import Annotated

import typer

from oddtrick.cli.commands import AsciiOption
from oddtrick.cli.terminal.streams import use_ascii, write_line
from oddtrick.rules import Game, load


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record, as play --save writes it.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the scores and winners as JSON.")] = False,
    ascii_only: AsciiOption = False,
) -> None:
    """Check a saved game and show it, trick by trick."""
    game = load(file)
    if as_json:
        write_line(json.dumps(summary(game)))
        return
    from oddtrick.cli.play.replay import retell
    from oddtrick.cli.terminal.screen import Screen

    if ascii_only:
        use_ascii()
    retell(Screen(paced=False), game)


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
