"""The solver's entry points, which check a question and choose the search that answers it."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from oddtrick.rules import Card, Game, OddtrickError, SetupError, View
from oddtrick.rules.stages import CardPlay
from oddtrick.rules.wording import quote
from oddtrick.solver.errors import NotCompiledError
from oddtrick.solver.plain import LARGEST_ENDING, PlainSolver

if TYPE_CHECKING:
    from oddtrick.solver.engine import Solver

HOW_TO_COMPILE = (
    "Install a C compiler and Python's headers (such as build-essential and python3-dev, Xcode's "
    "command line tools, or Microsoft's C++ Build Tools), then run scripts/play again or reinstall Oddtrick."
)
_BETWEEN_HANDS = {
    "new": "No hand has been dealt",
    "hand-over": "The hand is over",
    "game-over": "The game is over",
}
# No search will reach these, and a larger budget would overflow the compiled counters.
_MOST_NODES = 2**62
_MOST_SECONDS = 10**9


def solve(game: Game | CardPlay, *, nodes: int | None = None, seconds: float | None = None) -> int:
    """The tricks that the side to move wins from here on with best play, the current trick included.

    Among three players, that is what one can force against both others. A search that uses up its
    `nodes` or `seconds` raises `SearchStoppedError`.
    """
    play, budget = card_play(game), _budget(nodes, seconds)
    return _solver_for(play).tricks(play, *budget)


def solve_moves(
    game: Game | CardPlay, *, nodes: int | None = None, seconds: float | None = None
) -> dict[Card, int]:
    """What `solve` counts, for each legal card in order. The budget is for all the cards together."""
    play, budget = card_play(game), _budget(nodes, seconds)
    tricks = _solver_for(play).tricks_by_card(play, *budget)
    return {card: tricks[card] for card in play.legal_moves}


@cache
def is_compiled() -> bool:
    """Whether the compiled search is installed. Without it, only small endings can be solved."""
    try:
        import_module("oddtrick.solver.engine")
    except ImportError:
        return False
    return True


def card_play(game: Game | CardPlay) -> CardPlay:
    """The cards to be searched, or an `OddtrickError` that says why there are none."""
    if isinstance(game, View):
        raise OddtrickError("A view hides the other hands. Solve the game itself, or view.sample(rng).")
    if isinstance(game, CardPlay):
        # Players are let off following suit only while they draw, and a `CardPlay` does not hold the stock.
        if not game.rules.must_follow:
            raise _not_now("There is still a stock to draw from")
        if game.turn is None:
            raise _not_now(_BETWEEN_HANDS["hand-over"])
        _check_cards(game)
        return game
    if not isinstance(game, Game):
        raise OddtrickError(f"The solver takes a game, not {quote(game)}.")
    if game.in_play and isinstance(game.in_play.stage, CardPlay):
        return game.in_play.stage
    reasons = game.variant.unsolvable_phases if game.in_play else _BETWEEN_HANDS
    raise _not_now(reasons.get(game.phase, "The play has not begun"))


def _not_now(why: str) -> OddtrickError:
    return OddtrickError(f"{why}. The solver needs a hand whose cards are being played out.")


def _check_cards(play: CardPlay) -> None:
    """Refuses an impossible `CardPlay`: anyone can make one, and the compiled search trusts its input."""
    assert play.turn is not None
    seats = len(play.hands)
    if (seats, len(play.won)) not in ((2, 2), (3, 3), (4, 2)):
        raise SetupError("The solver takes two or three single players, or two partnerships.")
    size = len(play.hands[play.turn])
    in_turn = [len(play.hands[(play.turn + later) % seats]) for later in range(seats)]
    if not 1 <= size <= 13 or in_turn != [size] * (seats - len(play.trick)) + [size - 1] * len(play.trick):
        raise SetupError("Each seat must have a card for every trick that is left, and 13 at most.")
    if len(set(play.trick).union(*play.hands)) < size * seats:
        raise SetupError("A card cannot be in two places.")


def _budget(nodes: int | None, seconds: float | None) -> tuple[int | None, float | None]:
    if nodes is not None and (isinstance(nodes, bool) or not isinstance(nodes, int) or nodes < 1):
        raise SetupError(f"nodes must be a whole number above 0, not {quote(nodes)}.")
    if seconds is not None and (
        isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds > 0
    ):
        raise SetupError(f"seconds must be a number above 0, not {quote(seconds)}.")
    return nodes and min(nodes, _MOST_NODES), seconds and min(seconds, _MOST_SECONDS)


def _solver_for(play: CardPlay) -> "Solver | PlainSolver":
    if is_compiled():
        from oddtrick.solver.engine import thread_solver

        return thread_solver()
    left = max(map(len, play.hands))
    if left > LARGEST_ENDING:
        raise NotCompiledError(
            f"{left} tricks are left, and without the compiled solver the most is {LARGEST_ENDING}. "
            + HOW_TO_COMPILE
        )
    return PlainSolver()
