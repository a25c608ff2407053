"""Reviews a saved game, and sets each of one seat's mistakes as an exercise."""

from pathlib import Path

from oddtrick.cli.commands.play import load_saved_game
from oddtrick.cli.games import presenter_for
from oddtrick.cli.puzzle.attempt import Attempt
from oddtrick.cli.puzzle.session import INVITATION
from oddtrick.cli.terminal.progress import progress_bar
from oddtrick.cli.terminal.screen import QuitError, Screen
from oddtrick.cli.terminal.seat_names import SeatNames
from oddtrick.coach.puzzles import OwnMistake, own_mistake
from oddtrick.coach.reviews import position_to_judge, review_hand
from oddtrick.rules import Game, Move, OddtrickError
from oddtrick.rules.moves import card_of
from oddtrick.rules.variant import Variant
from oddtrick.rules.wording import counted
from oddtrick.solver import is_compiled
from oddtrick.solver.api import HOW_TO_COMPILE


def practise_mistakes(screen: Screen, file: str, expected: Variant | None, seat_name: str | None) -> None:
    game = load_saved_game(Path(file), expected)
    names = SeatNames(game.variant, None)
    seat = 0 if seat_name is None else names.read(seat_name)
    if not game.finished_hands:
        raise OddtrickError(f"{file}: no hand has been finished, so there are no mistakes to practise.")
    if not is_compiled():
        raise OddtrickError(f"Finding mistakes needs the compiled solver. {HOW_TO_COMPILE}")
    results: list[bool | None] = []
    try:
        # Each hand is reviewed when its turn comes, so that a long game begins as soon as a short one.
        for hand in range(len(game.finished_hands)):
            for mistake in mistakes_in(game, hand, seat):
                if not results:
                    screen.say(INVITATION)
                progress = presenter_for(names).progress(mistake.game.view(seat))
                screen.heading(f"Hand {hand + 1}, {progress}", "bold cyan")
                Attempt(screen, mistake, hint_at(mistake.better), results.append).run()
        if not results:
            screen.say(f"The review finds no mistake by {names.name(seat)} in this game.")
    except (QuitError, EOFError, KeyboardInterrupt):
        screen.say()
    if results:
        screen.say(f"You put right {results.count(True)} of {counted(len(results), 'mistake')}.")


def mistakes_in(game: Game, hand: int, seat: int) -> list[OwnMistake]:
    entries = review_hand(game, hand, None, [seat])
    with progress_bar(f"Reviewing hand {hand + 1}") as bar:
        return [
            own_mistake(position_to_judge(game, hand, entry.number), entry.move, entry.better)
            for entry in bar.track(entries, len(game.finished_hands[hand].history))
            if entry.better
        ]


def hint_at(better: Move) -> str:
    if card := card_of(better):
        return f"Look at your {card.suit or 'jokers'}."
    return "Count the cards that you can expect to win with, and look at the score."
