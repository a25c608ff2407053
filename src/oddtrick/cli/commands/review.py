"""`oddtrick review`."""

from typing import Annotated

import typer

from oddtrick.cli.commands import AsciiOption
from oddtrick.cli.terminal.streams import use_ascii
from oddtrick.rules import OddtrickError, load
from oddtrick.rules.wording import counted


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record, as play --save writes it.")],
    seat: Annotated[
        str | None,
        typer.Option(metavar="SEAT", help="Only this player's moves: a number from 0, or S, W, N or E."),
    ] = None,
    hand: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Only this hand, counting from 1.")
    ] = None,
    seconds: Annotated[
        float | None,
        typer.Option(metavar="N", help="The time for judging one move. 0 gives the costs alone."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print an entry for each move as JSON.")] = False,
    ascii_only: AsciiOption = False,
) -> None:
    """Show what each card cost, and which moves were mistakes on what the player knew."""
    from oddtrick.cli.play.review import Reviewing
    from oddtrick.cli.terminal.seating import Seating
    from oddtrick.coach.reviews import checked_seconds

    if ascii_only:
        use_ascii()
    game = load(file)
    finished = len(game.finished_hands)
    if not finished:
        raise OddtrickError(f"{file}: no hand has been finished, so there is nothing to review.")
    if hand is not None and hand > finished:
        raise OddtrickError(f"{file} has {counted(finished, 'finished hand')}, so there is no hand {hand}.")
    seating = Seating(game.variant, None)
    reviewing = Reviewing(
        game, seating, None if seat is None else seating.read(seat), checked_seconds(seconds)
    )
    hands = range(finished) if hand is None else [hand - 1]
    (reviewing.write_json if as_json else reviewing.show)(hands)
