"""Sets a line that reaches the goal beside one that fails, and finds the cards that fare differently."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from oddtrick.coach.puzzles.ending import (
    PLAYER,
    better_than,
    is_ours,
    plain_card,
    played_out,
    seat_name,
    stubborn_card,
)
from oddtrick.rules import Card, Suit
from oddtrick.rules.stages import CardPlay


class Round(NamedTuple):
    """One trick of a line."""

    number: int
    leader: int
    suit: Suit | None
    cards: tuple[Card, ...]
    best: Card
    is_won: bool
    """Whether the player's side took it."""
    is_ruffed: bool


class Line:
    """The tricks from a position to the end of the hand."""

    def __init__(self, end: CardPlay) -> None:
        self.rounds: list[Round] = []
        for number, (leader, cards, winner) in enumerate(end.past):
            suit, best = end.rules.suit_led(cards), end.rules.winning_card(cards)
            is_ruffed = end.rules.suit_of(best) is not suit
            self.rounds.append(Round(number, leader, suit, cards, best, is_ours(end, winner), is_ruffed))
        self.first = self.rounds[0]

    def round_of(self, card: Card) -> Round:
        return next(each for each in self.rounds if card in each.cards)

    def wins(self, card: Card) -> bool:
        return self.round_of(card).best is card

    def winners(self, ours: bool) -> list[Card]:
        return [each.best for each in self.rounds if each.is_won == ours]


@dataclass(frozen=True)
class Contrast:
    """The player's `right` card and a `wrong` one, each with the line that follows from `start`."""

    start: CardPlay
    right: Card
    good: Line
    wrong: Card
    bad: Line
    word: str
    """The game's word for a trick."""

    @classmethod
    def of(cls, start: CardPlay, right: Card, wrong: Card, word: str) -> "Contrast":
        _, solved = played_out(start.after(right), stubborn_card)
        _, failed = played_out(start.after(wrong), plain_card)
        return cls(start, right, Line(solved), wrong, Line(failed), word)

    @cached_property
    def gained(self) -> list[Card]:
        """Our cards that win only in the good line, in the suits where it wins more. There is always one."""
        return self._extra_winners(self.good, self.bad, ours=True)

    @cached_property
    def conceded(self) -> list[Card]:
        """Their cards that win only in the bad line, in the suits where it lets them win more."""
        return self._extra_winners(self.bad, self.good, ours=False)

    def suit(self, card: Card) -> Suit | None:
        return self.start.rules.suit_of(card)

    def is_trump(self, card: Card) -> bool:
        return self.start.rules.trump is not None and self.suit(card) is self.start.rules.trump

    def holder(self, card: Card) -> int:
        if card in self.start.trick:
            return (self.start.trick.index(card) - len(self.start.trick)) % len(self.start.hands)
        return next(seat for seat, hand in enumerate(self.start.hands) if card in hand)

    def is_ours(self, card: Card) -> bool:
        return is_ours(self.start, self.holder(card))

    def is_partners(self, card: Card) -> bool:
        return self.is_ours(card) and self.holder(card) != PLAYER

    def outranks(self, card: Card, other: Card) -> bool:
        return bool(better_than(self.start, other, [card]))

    def over(self, card: Card) -> list[Card]:
        """The cards in the opponents' hands that outrank this one at the start, best first."""
        theirs = (each for hand in self.start.hands for each in hand if not self.is_ours(each))
        return list(self.start.rules.sort(better_than(self.start, card, theirs)))

    def owner(self, card: Card) -> str:
        """Who holds a card that is not the player's."""
        return seat_name(self.holder(card), len(self.start.hands), len(self.start.won))

    def named(self, card: Card) -> str:
        """A card with its owner: `your Q♠`, `partner's 4♥`, `West's A♦`."""
        owner = "your" if self.holder(card) == PLAYER else f"{self.owner(card)}'s"
        return f"{owner} {card.label}"

    def _extra_winners(self, line: Line, other: Line, ours: bool) -> list[Card]:
        more = Counter(map(self.suit, line.winners(ours))) - Counter(map(self.suit, other.winners(ours)))
        return [card for card in line.winners(ours) if self.suit(card) in more and not other.wins(card)]
