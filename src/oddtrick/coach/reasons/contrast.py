"""Counts how the tricks are won after each of two cards."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Card, Suit

Who = Literal["you", "partner", "they"]
US: tuple[Who, ...] = ("you", "partner")
THEM: tuple[Who, ...] = ("they",)


class Win(NamedTuple):
    """How a trick was won."""

    who: Who
    led: Suit | None
    is_ruff: bool


class Tally:
    """What comes of one card, on average over its lines."""

    def __init__(self, position: Position, card: Card, lines: Sequence[Sequence[Card]]) -> None:
        view = position.view
        self._deals = len(lines)
        self._wins, self._first_wins, self._totals = Counter[Win](), Counter[Win](), Counter[int]()
        won = view.tricks[view.variant.side_of(position.seat)]
        for line in lines:
            wins = list(_wins_in(position, (*view.trick, card, *line)))
            self._wins.update(wins)
            self._first_wins[wins[0]] += 1
            self._totals[won + sum(win.who != "they" for win in wins)] += 1

    @property
    def tricks(self) -> float:
        """The side's tricks in the whole hand."""
        return sum(total * times for total, times in self._totals.items()) / self._deals

    def chance_of(self, tricks: int) -> float:
        return sum(times for total, times in self._totals.items() if total >= tricks) / self._deals

    def won_in(self, suit: Suit | None, by: Sequence[Who]) -> float:
        """The tricks won by the best card of this suit, when it is led."""
        return sum(self._wins[Win(who, suit, False)] for who in by) / self._deals

    def ruffs(self, suit: Suit | None, by: Sequence[Who]) -> float:
        """The tricks won by ruffing this suit."""
        return sum(self._wins[Win(who, suit, True)] for who in by) / self._deals

    def takes_this_trick(self, by: Sequence[Who], by_ruffing: bool = False) -> float:
        wins = self._first_wins.items()
        return sum(n for win, n in wins if win.who in by and win.is_ruff >= by_ruffing) / self._deals


def _wins_in(position: Position, cards: Sequence[Card]) -> Iterator[Win]:
    ranking, seats = position.ranking, position.view.variant.seats
    leader = (position.seat - len(position.view.trick)) % seats
    for start in range(0, len(cards), seats):
        trick = cards[start : start + seats]
        top, led = ranking.winning_card(trick), ranking.suit_led(trick)
        leader = (leader + trick.index(top)) % seats
        who: Who = "you" if leader == position.seat else "partner" if leader == position.partner else "they"
        yield Win(who, led, ranking.suit_of(top) is not led)


class Contrast:
    """A card beside the other that a player might choose. Each `more_…` is what the card gains on it."""

    def __init__(
        self, position: Position, card: Card, other: Card, lines: Sequence[Sequence[Sequence[Card]]]
    ) -> None:
        self.position, self.card, self.other = position, card, other
        self.suit, self.other_suit = position.ranking.suit_of(card), position.ranking.suit_of(other)
        self.held, self.other_held = position.held(self.suit), position.held(self.other_suit)
        self.after_card, self.after_other = Tally(position, card, lines[0]), Tally(position, other, lines[1])
        self.is_exact = len(lines[0]) == 1 and len(position.others) == 1
        self.trick_word = position.trick_word
        self.is_trump = position.trump is not None and self.suit is position.trump
        self.other_is_trump = position.trump is not None and self.other_suit is position.trump
        is_alone = len(position.opponents) == 1
        self.they = "your opponent" if is_alone else "the opponents"
        self.one_of_them = "your opponent" if is_alone else "an opponent"
        self.we = "you" if position.partner is None else "your side"

    @property
    def is_stronger(self) -> bool:
        """Whether the card is the better of two in one suit."""
        return self.position.strength(self.card) > self.position.strength(self.other)

    @property
    def more_tricks(self) -> float:
        return self.after_card.tricks - self.after_other.tricks

    @property
    def more_chance(self) -> float:
        """The gain in the chance of the tricks that the side needs."""
        view = self.position.view
        assert view.tricks_needed is not None
        needed = view.tricks_needed[view.variant.side_of(self.position.seat)]
        return self.after_card.chance_of(needed) - self.after_other.chance_of(needed)

    def more_won_in(self, suit: Suit | None, by: Sequence[Who] = US) -> float:
        return self.after_card.won_in(suit, by) - self.after_other.won_in(suit, by)

    def more_ruffs(self, suit: Suit | None, by: Sequence[Who] = US) -> float:
        return self.after_card.ruffs(suit, by) - self.after_other.ruffs(suit, by)

    def more_by_trumps(self, by: Sequence[Who] = US) -> float:
        """The gain in tricks won by trumps, whether led or ruffing."""
        if not self.position.trump:
            return 0
        return self.more_won_in(self.position.trump, by) + sum(self.more_ruffs(suit, by) for suit in Suit)

    def more_now(self, by: Sequence[Who] = US) -> float:
        """The gain in the chance of taking the trick on the table."""
        return self.after_card.takes_this_trick(by) - self.after_other.takes_this_trick(by)

    @property
    def has_other_winners(self) -> bool:
        return any(self.is_winner(card) for card in self.position.view.hand if card is not self.card)

    def is_winner(self, card: Card) -> bool:
        """Whether no opponent can beat a card in its suit, or is known to be waiting to ruff it."""
        position = self.position
        return position.is_master(card) and not position.may_ruff(
            position.ranking.suit_of(card), position.opponents
        )

    def exposed_honour(self, suit: Suit | None) -> Card | None:
        """The best card held in a suit that only one or two of the opponents' can beat."""
        position = self.position
        return next((c for c in position.held(suit) if 0 < position.better(c, position.opponents) <= 2), None)


class Difference(NamedTuple):
    """One way in which a card may do better than the other. It is told only if the lines bear it out."""

    topic: str
    size: float
    """The tricks that it accounts for."""
    sentence: str


Differences = Iterator[Difference]
Finder = Callable[[Contrast], Differences]

BY_THE_CARDS = 0.07
"""The size of a difference that is plain from the cards, and too rare or slight for the lines to show."""
