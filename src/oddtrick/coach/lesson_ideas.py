"""The ideas that every game's lesson shares. Each has nothing to say until its moment comes."""

from collections.abc import Callable
from typing import NamedTuple

from oddtrick.bots.heuristics.position import Position

LEARNER = 0
"""The learner's seat, in every step of the course."""
_LATE = 5
"""With this few cards left, an idea whose moment has not come is told anyway."""


class Idea(NamedTuple):
    """One thing that a lesson teaches. Its `text` is `None` until its moment comes."""

    title: str
    text: Callable[[Position], str | None]


def _is_playing(position: Position) -> bool:
    return bool(position.cards)


def _is_late(position: Position) -> bool:
    return _is_playing(position) and len(position.view.hand) <= _LATE


def _following(position: Position) -> str | None:
    if not (position.led and position.can_follow) and not _is_late(position):
        return None
    word = position.trick_word
    rule = f"Everyone plays one card to a {word}, and must follow suit if they can."
    if not position.led or not position.can_follow:
        return f"{rule} The best card of the suit led wins, unless it is trumped."
    return f"{rule} So play one of your {position.led}: they are raised. The best wins, unless it is trumped."


def _leading(position: Position) -> str | None:
    if not _is_playing(position) or position.view.trick:
        return None
    return (
        "It is your lead: play any card, and the others must follow suit. Whoever wins the "
        f"{position.trick_word} leads to the next. Aces are usually best taken early. Hint suggests a card "
        "at any time."
    )


def _trumping(position: Position) -> str | None:
    is_void = bool(position.led and not position.can_follow)
    if not (is_void and (position.trumps or not position.trump)) and not _is_late(position):
        return None
    opening = f"You are void in {position.led}, so you" if is_void else "A player who is void in the suit led"
    if not position.trump:
        return f"{opening} may play any card. In no-trump it cannot win. In other hands a trump would."
    return (
        f"{opening} may play any card. {position.trump.capitalize()} are trumps, and the least trump beats "
        "the best card of any other suit. Playing one then is called a ruff."
    )


def _partner(position: Position) -> str | None:
    if not position.led or not position.partner_is_winning or len(position.view.legal_moves) == 1:
        return None
    return (
        f"The {position.top_card.label} is your partner's, and is winning so far. Your "
        f"{position.trick_word}s are added together, so do not beat it unless an opponent after you might."
    )


def _counting(position: Position) -> str | None:
    if not _is_playing(position) or len(position.view.hand) > _LATE + 1:
        return None
    return (
        "Good players remember what has gone. Once the better cards of a suit are played, a small one wins. "
        "Count shows the best card left in each suit, and who is void."
    )


FOLLOWING = Idea("Following suit", _following)
LEADING = Idea("Leading", _leading)
TRUMPING = Idea("Trumps", _trumping)
PARTNER = Idea("Your partner", _partner)
COUNTING = Idea("Counting", _counting)
