"""`oddtrick review` prints the costs and mistakes of a saved game."""

from typing import Annotated

import typer

from oddtrick.cli.commands import AsciiOption, RecordArgument
from oddtrick.rules import OddtrickError, load
from oddtrick.rules.wording import counted


def review(
    file: RecordArgument,
    seat: Annotated[
        str | None,
        typer.Option(metavar="SEAT", help="Tell it from this seat: a number from 0, or S, W, N or E."),
    ] = None,
    hand: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Only this hand, counting from 1.")
    ] = None,
    seconds: Annotated[
        float | None,
        typer.Option(
            metavar="N",
            help="About how long to judge one move, in place of fixed work. 0 gives the costs alone.",
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print an entry for each move as JSON.")] = False,
    ascii_only: AsciiOption = False,
) -> None:
    """Tell how each hand was won or lost, what each card cost, and why each mistake was one."""
    from oddtrick.cli.play.review import ReviewReport
    from oddtrick.cli.terminal.seat_names import SeatNames
    from oddtrick.coach.reviews import checked_seconds

    game = load(file)
    finished = len(game.finished_hands)
    if not finished:
        raise OddtrickError(f"{file}: no hand has been finished, so there is nothing to review.")
    if hand is not None and hand > finished:
        raise OddtrickError(f"{file} has {counted(finished, 'finished hand')}, so there is no hand {hand}.")
    names = SeatNames(game.variant, None)
    report = ReviewReport(game, names, None if seat is None else names.read(seat), checked_seconds(seconds))
    hands = range(finished) if hand is None else [hand - 1]
    (report.write_json if as_json else report.show)(hands)
