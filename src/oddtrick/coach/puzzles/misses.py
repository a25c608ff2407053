"""Says what goes wrong after a card: first in its own trick, and then to the winner that it costs."""

from collections.abc import Callable
from dataclasses import dataclass

from oddtrick.coach.puzzles.contrast import Contrast, Round
from oddtrick.rules import Card


def what_goes_wrong(lines: Contrast) -> str:
    """Whole sentences for a player who has just played the wrong card, and is about to see its line."""
    words, now = _Words(lines, is_real=True), lines.bad.first
    card, fate = _cost(words)
    if lines.bad.round_of(card) is now:
        is_told = now.is_won or now.best.label in fate or not lines.good.first.is_won
        text = fate if is_told else f"{_this_trick(words)}, and {fate}"
    elif _is_lost_here(lines) and card is not lines.right:
        text = _this_trick(words)
    elif now.best is lines.good.first.best and not _is_ahead(lines):
        text = f"you part with {lines.named(lines.wrong)} now, and {fate}"
    else:
        text = f"{_this_trick(words)}{', but' if now.is_won else ', and'} {fate}"
    if lines.named(lines.wrong) not in text:
        return f"After the {lines.wrong.label}, {text}."
    return f"{text[0].upper()}{text[1:]}."


def what_would_go_wrong(lines: Contrast) -> str:
    """A sentence for a player who avoided the wrong card."""
    words = _Words(lines, is_real=False)
    reason = _this_trick(words) if _is_lost_here(lines) else _cost(words)[1]
    return f"The tempting {lines.wrong.label} would fail: {reason}."


@dataclass(frozen=True)
class _Words:
    """The words for a line that is really played, or for one that only would be."""

    lines: Contrast
    is_real: bool

    @property
    def this_trick(self) -> str:
        return f"{'this' if self.is_real else 'the first'} {self.lines.word}"

    def does(self, verb: str) -> str:
        if not self.is_real:
            return f"would {verb}"
        return "is" if verb == "be" else f"{verb}s"

    def named(self, card: Card) -> str:
        return "it" if card is self.lines.wrong and not self.is_real else self.lines.named(card)


def _is_lost_here(lines: Contrast) -> bool:
    """Whether the player follows to a trick that could be won, and losing it makes all the difference."""
    is_last_loss = len(lines.good.winners(ours=True)) - len(lines.bad.winners(ours=True)) == 1
    return bool(lines.start.trick) and lines.good.first.is_won and not lines.bad.first.is_won and is_last_loss


def _is_ahead(lines: Contrast) -> bool:
    """Whether the wrong card is the best on the table when it is played."""
    return lines.start.rules.winning_card((*lines.start.trick, lines.wrong)) is lines.wrong


def _this_trick(words: _Words) -> str:
    lines, trick = words.lines, words.lines.bad.first
    if trick.is_won or not _is_ahead(lines):
        return f"{words.named(trick.best)} {words.does('win')} {words.this_trick}"
    return f"{_loss(words, lines.wrong)} to win {words.this_trick}"


def _way_to_beat(lines: Contrast, trick: Round, card: Card) -> str:
    # A card is overruffed or trumped only by one that comes after it.
    if not trick.is_ruffed or trick.cards.index(trick.best) < trick.cards.index(card):
        return "beat"
    return "overruff" if lines.is_trump(card) else "trump"


def _cost(words: _Words) -> tuple[Card, str]:
    """A winner that the wrong card costs, and a clause on what becomes of it, which says if that is later."""
    lines = words.lines
    card, fate = next((card, told) for tell in _FATES for card in lines.gained if (told := tell(words, card)))
    return card, fate if lines.bad.round_of(card) is lines.bad.first else f"later {fate}"


def _spent_now(words: _Words, card: Card) -> str | None:
    lines, trick = words.lines, words.lines.bad.first
    if card is not lines.wrong:
        return None
    it = words.named(card)
    if lines.suit(card) is not trick.suit and not lines.is_trump(card):
        fate = f"you throw away {it}" if words.is_real else "you would throw it away"
    elif trick.is_won:
        fate = f"{_this_trick(words)}, so you waste {it}" if words.is_real else "you would waste it"
    else:
        fate = _loss(words, card)
    needed = "which could have won" if words.is_real else "and you need it to win"
    return f"{fate}, {needed} a later {lines.word}"


def _ruffed(words: _Words, card: Card) -> str | None:
    lines, trick = words.lines, words.lines.bad.round_of(card)
    if trick.is_won or not trick.is_ruffed:
        return None
    is_best_of_suit = lines.suit(card) is trick.suit and not any(lines.outranks(c, card) for c in trick.cards)
    return _loss(words, card) if lines.is_trump(card) or is_best_of_suit else None


def _drawn(words: _Words, card: Card) -> str | None:
    lines, trick = words.lines, words.lines.bad.round_of(card)
    if not lines.good.round_of(card).is_ruffed or trick.suit is not lines.suit(card):
        return None
    return _wasted(words, card) if trick.is_won else f"{_loss(words, card)} when trumps are led"


def _beaten(words: _Words, card: Card) -> str | None:
    lines, trick = words.lines, words.lines.bad.round_of(card)
    if trick.is_won or lines.suit(card) is not trick.suit:
        return None
    if lines.holder(card) == trick.leader and not trick.is_ruffed:
        return f"{lines.named(card)} {words.does('be')} led, only to lose to {lines.named(trick.best)}"
    return _loss(words, card)


def _unguarded(words: _Words, card: Card) -> str | None:
    lines, suit = words.lines, words.lines.suit(words.lines.wrong)
    if suit is None or suit is lines.bad.first.suit or lines.is_trump(lines.wrong):
        return None
    for freed in lines.conceded if card not in lines.bad.first.cards else ():
        if lines.suit(freed) is suit and lines.outranks(lines.wrong, freed):
            return f"{lines.named(freed)} {words.does('win')}, with your {lines.wrong.label} gone"
    return None


def _stranded(words: _Words, card: Card) -> str | None:
    lines, trick = words.lines, words.lines.bad.round_of(card)
    if lines.suit(card) is trick.suit or lines.is_trump(card):
        return None
    thrown, seat = f"{lines.named(card)} {words.does('be')} thrown away", lines.holder(card)
    if lines.over(card):
        return f"{thrown} before it can win"
    leaders = [each.leader for each in lines.bad.rounds[1 : trick.number + 1]]
    if lines.good.round_of(card).leader == seat and seat not in leaders:
        who, does = ("partner", "does") if lines.is_partners(card) else ("you", "do")
        return f"{thrown}, as {who} {does if words.is_real else 'would'} not get the lead in time"
    return f"{thrown} on {words.named(trick.best)} without winning"


def _wasted(words: _Words, card: Card) -> str:
    lines, trick = words.lines, words.lines.bad.round_of(card)
    if trick.best is lines.wrong and lines.good.first.best is card:
        taken = f"a {lines.word} that {lines.named(card)} could win"
        return f"{words.named(trick.best)} {words.does('take')} {taken}"
    wasted = f"{words.does('be')} wasted on a {lines.word}"
    return f"{lines.named(card)} {wasted} won by {lines.named(trick.best)}"


def _loss(words: _Words, card: Card) -> str:
    trick = words.lines.bad.round_of(card)
    verb = words.does(_way_to_beat(words.lines, trick, card))
    return f"{words.named(trick.best)} {verb} {words.named(card)}"


_FATES: tuple[Callable[[_Words, Card], str | None], ...] = (
    _spent_now,
    _ruffed,
    _drawn,
    _beaten,
    _unguarded,
    _stranded,
    _wasted,
)
"""The most telling first. The last fits any card."""
