"""Says what goes wrong after a card, by what becomes of the winner that it costs."""

from collections.abc import Callable

from oddtrick.coach.puzzles.contrast import Contrast
from oddtrick.rules import Card


def what_goes_wrong(lines: Contrast) -> str:
    """A clause to follow "After the 5♥,"."""
    return next(filter(None, (fate(lines, card) for fate in _FATES for card in lines.gained)))


def _thrown_now(lines: Contrast, card: Card) -> str | None:
    if card is lines.wrong and lines.suit(card) is not lines.bad.first.suit and not lines.is_trump(card):
        return f"you have thrown away a card that could win a {lines.word}"
    return None


def _ruffed(lines: Contrast, card: Card) -> str | None:
    trick = lines.bad.round_of(card)
    if trick.is_won or not trick.is_ruffed:
        return None
    if lines.is_trump(card):
        return f"{lines.named(trick.best)} overtrumps {_it(lines, card)}"
    if lines.suit(card) is trick.suit and not any(lines.outranks(other, card) for other in trick.cards):
        return f"they trump {_it(lines, card)} with the {trick.best.label}"
    return None


def _drawn(lines: Contrast, card: Card) -> str | None:
    trick = lines.bad.round_of(card)
    if not lines.good.round_of(card).is_ruffed or trick.suit is not lines.suit(card):
        return None
    if not lines.is_ours(trick.cards[0]) and not trick.is_won:
        return f"they draw {_it(lines, card)} with the {trick.best.label}"
    if trick.is_won:
        return f"{_it(lines, card)} falls under {lines.named(trick.best)}, and never trumps anything"
    return None


def _beaten(lines: Contrast, card: Card) -> str | None:
    trick = lines.bad.round_of(card)
    if trick.is_won or not lines.outranks(trick.best, card):
        return None
    if card is lines.wrong:
        return f"{lines.named(trick.best)} beats a card that could have won later"
    if lines.holder(card) == trick.leader:
        return f"{lines.named(card)} has to be led, and loses to {lines.named(trick.best)}"
    return f"{lines.named(card)} falls to {lines.named(trick.best)}"


def _unguarded(lines: Contrast, card: Card) -> str | None:
    suit = lines.suit(lines.wrong)
    if suit is None or suit is lines.bad.first.suit or lines.is_trump(lines.wrong):
        return None
    freed = (
        each for each in lines.conceded if lines.suit(each) is suit and lines.outranks(lines.wrong, each)
    )
    return next((f"nothing stops {lines.named(each)} from winning" for each in freed), None)


def _stranded(lines: Contrast, card: Card) -> str | None:
    trick = lines.bad.round_of(card)
    if lines.suit(card) is trick.suit or lines.is_trump(card):
        return None
    if lines.over(card):
        return f"{lines.named(card)} has to be thrown away before it can win"
    seat = lines.holder(card)
    leaders = [each.leader for each in lines.bad.rounds[1 : trick.number + 1]]
    if lines.good.round_of(card).leader == seat and seat not in leaders:
        who = "partner does not" if lines.is_partners(card) else "you do not"
        return f"{who} get the lead in time to win with the {card.label}"
    return f"{lines.named(card)} is a winner, but never gets its turn"


def _wasted(lines: Contrast, card: Card) -> str:
    trick = lines.bad.round_of(card)
    return f"{_it(lines, card)} is wasted on a {lines.word} that {lines.named(trick.best)} wins"


def _it(lines: Contrast, card: Card) -> str:
    return "it" if card is lines.wrong else lines.named(card)


_FATES: tuple[Callable[[Contrast, Card], str | None], ...] = (
    _thrown_now,
    _ruffed,
    _drawn,
    _beaten,
    _unguarded,
    _stranded,
    _wasted,
)
"""The most telling first. The last fits any card."""
