"""The ideas that every game's lesson shares. Each has nothing to say until its moment comes."""

from collections.abc import Callable
from typing import NamedTuple

from oddtrick.bots.heuristics.position import Position

LEARNER = 0
"""The learner's seat, in every step of the course."""
_LATE = 5
"""With this few cards left, an idea whose moment has not come is told anyway."""
HIGH_ORDER = "A K Q J 10, down to 2"
LOW_ORDER = "A 2 3 4, on to K"


class Step(NamedTuple):
    """What the coach says at one point of a guided hand."""

    title: str
    text: str
    before: "tuple[Step, ...]" = ()
    """Pages to read first, where a move needs more than one idea."""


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
    own = f" So play one of your {position.led}." if position.led and position.can_follow else ""
    order = LOW_ORDER if position.ranking.low else HIGH_ORDER
    unless = f", unless someone plays a trump: here, {position.trump}" if position.trump else ""
    return f"{rule}{own} The best of that suit wins ({order}){unless}."


def _leading(position: Position) -> str | None:
    if not _is_playing(position) or position.view.trick:
        return None
    aces = " Aces are usually best taken early, before they can be trumped." if position.trump else ""
    return (
        "It is your lead: play any card, and the others must follow suit. Whoever wins the "
        f"{position.trick_word} leads to the next.{aces} Hint suggests a card at any time."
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
        "Count shows the best card left in each suit, and who has run out of it."
    )


def tricks_page(word: str = "trick") -> Step:
    return Step(
        f"{word.capitalize()}s",
        f"Each player in turn puts down one card, and that is a {word}. You must play the same suit as the "
        f"first card if you can. The best card of that suit wins the {word}.",
    )


RANKS_PAGE = Step(
    "Which card wins",
    "The ace (A) is the best card of a suit. Then come the king (K), the queen (Q), the jack (J), and the "
    "numbers from 10 down to 2.",
)


def trumps_page(which: str) -> Step:
    """`which` says what is trumps in this game."""
    return Step(
        "The trump suit",
        "One suit is trumps: any trump beats all other suits. You may play one if you cannot match the suit. "
        f"{which}",
    )


FOLLOWING = Idea("Following suit", _following)
LEADING = Idea("Leading", _leading)
TRUMPING = Idea("Trumps", _trumping)
PARTNER = Idea("Your partner", _partner)
COUNTING = Idea("Counting", _counting)
