"""The ideas that every game's lesson shares. Each has nothing to say until its moment comes."""

from collections.abc import Callable
from typing import NamedTuple

from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Card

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
    held = position.held(position.led)
    which = f"your {held[0].label}" if len(held) == 1 else f"one of your {position.led}"
    own = f" So play {which}." if held else ""
    order = LOW_ORDER if position.ranking.low else HIGH_ORDER
    unless = f", unless someone plays a trump: here, {position.trump}" if position.trump else ""
    return f"{rule}{own} The best of that suit wins ({order}){unless}."


def is_first_lead(position: Position) -> bool:
    view = position.view
    has_led = any(trick.leader == position.seat for trick in view.past_tricks)
    return _is_playing(position) and not view.trick and not has_led


def suggested_lead(position: Position) -> str:
    card, why = _plain_lead(position)
    return f"Try the {card.label}: {why}."


def _plain_lead(position: Position) -> tuple[Card, str]:
    """A sound lead whose reason needs none of the craft that comes later in the course."""
    trumps, theirs = position.trumps, position.opponents_trumps
    if len(trumps) >= 4 and theirs and position.is_master(trumps[0]):
        return trumps[0], "no opponent can beat it, and it draws their trumps"
    # The more cards of a suit are still out, the less likely a ruff.
    for suit in sorted(position.side_suits, key=lambda suit: -len(position.out(suit, position.opponents))):
        best = position.held(suit)[0]
        if position.is_master(best) and not position.may_ruff(suit, position.opponents):
            if theirs:
                return best, f"only a trump can beat it, so take it before they run out of {suit}"
            return best, "no opponent can beat it"
    longest = max(position.side_suits.values(), key=len, default=[])
    if len(longest) > 1:
        return longest[-1], "it is the worst card of its suit, so it costs little"
    if longest:
        return longest[0], "it keeps your trumps for later" if trumps else "it is your only card of its suit"
    return position.cards[0], "you have nothing left but trumps" if trumps else "you have no other choice"


def _leading(position: Position) -> str | None:
    if not is_first_lead(position):
        return None
    return (
        "It is your lead: play any card, and the others must follow suit. Whoever wins the "
        f"{position.trick_word} leads to the next. {suggested_lead(position)}"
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
    if not position.winners:
        advice = "play a card that you will not miss"
    elif position.opponents_to_play:
        advice = "do not beat it unless the opponent after you might"
    else:
        advice = "there is no need to beat it"
    return (
        f"The {position.top_card.label} is your partner's, and is winning so far. Your "
        f"{position.trick_word}s are added together, so {advice}."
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
