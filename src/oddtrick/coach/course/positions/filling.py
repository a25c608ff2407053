"""Deals the cards that a step leaves unsaid, and makes up the tricks that lead to an ending."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import reduce
from random import Random
from typing import NamedTuple

from oddtrick.coach.course.shorthand import cards_in, suits_in
from oddtrick.rules import Card, Game, SetupError, Suit
from oddtrick.rules.tricks import Trick, TrickRules
from oddtrick.rules.unseen import HiddenPile, Layouts

Setup = Callable[[], Game]
"""Builds a position. It waits to be asked, so that listing the course costs nothing."""

_ATTEMPTS = 500
_TRIES_AT_A_TRICK = 30


class Past(NamedTuple):
    """What came before an ending: the whole hands, the cards that nobody held, and the tricks."""

    hands: list[list[Card]]
    spare: list[Card]
    tricks: list[Trick]

    @property
    def cards(self) -> list[Card]:
        return [card for trick in self.tricks for card in trick.cards]


def played(game: Game, *moves: str) -> Game:
    return reduce(Game.after, moves, game)


def filled(written: Sequence[str], sizes: Sequence[int], deck: Sequence[Card]) -> list[list[Card]]:
    """Makes each pile up to its size. A pile gets no more of a suit that is written in it."""
    texts = [*written, *[""] * (len(sizes) - len(written))]
    given = [cards_in(text) for text in texts]
    rest = [card for card in deck if not any(card in pile for pile in given)]
    gaps = [
        HiddenPile(size - len(pile), frozenset(card for card in rest if card.suit not in suits_in(text)))
        for text, pile, size in zip(texts, given, sizes, strict=True)
    ]
    extras = Layouts(gaps, rest).draw(Random(0))
    return [[*pile, *extra] for pile, extra in zip(given, extras, strict=True)]


def winners_in_turn(won: Sequence[int], leader: int, seats: int) -> list[int]:
    """The seat that won each earlier trick, given each side's number. The leader won the last two."""
    sides = len(won)
    run = min(2, won[leader % sides])
    before = [
        (side + sides * number) % seats
        for number in range(max(won))
        for side in range(sides)
        if number < won[side] - run * (side == leader % sides)
    ]
    return [*before, *[leader] * run]


def past_of(written: Sequence[str], deck: Sequence[Card], rules: TrickRules, leaders: Sequence[int]) -> Past:
    """Legal tricks that leave these hands. `leaders` has who led each, and then who is now to lead."""
    ending = [cards_in(text) for text in written]
    rng = Random(0)
    for _ in range(_ATTEMPTS):
        pool = [card for card in deck if not any(card in hand for hand in ending)]
        rng.shuffle(pool)
        # A declarer would not have put away a trump or a top card.
        pool.sort(key=lambda card: rules.suit_of(card) is rules.trump or rules.strength(card) > 12)
        spare = len(pool) - len(ending) * (len(leaders) - 1)
        if past := _played_backwards(
            Past([*map(list, ending)], pool[:spare], []), pool[spare:], rules, leaders, rng
        ):
            return past
    raise SetupError(f"No earlier tricks lead to {' / '.join(written)}. Make someone void in a suit.")


def _played_backwards(
    past: Past, pool: list[Card], rules: TrickRules, leaders: Sequence[int], rng: Random
) -> Past | None:
    for number in reversed(range(len(leaders) - 1)):
        leader, winner = leaders[number : number + 2]
        tries = (_trick(past.hands, pool, rules, leader, winner, rng) for _ in range(_TRIES_AT_A_TRICK))
        if not (trick := next(filter(None, tries), None)):
            return None
        past.tricks.insert(0, trick)
        for seat, card in trick.plays:
            past.hands[seat].append(card)
            pool.remove(card)
    return past


def _trick(
    hands: list[list[Card]], pool: list[Card], rules: TrickRules, leader: int, winner: int, rng: Random
) -> Trick | None:
    """Tries for a trick from the pool. Cards that make no whole trick of a suit go where a seat is void."""
    seats = len(hands)
    left = rng.sample(pool, len(pool))
    odd = Counter({suit: count % seats for suit, count in Counter(map(rules.suit_of, pool)).items()})
    led: Suit | None = rules.suit_of(
        next(card for card in left if not odd.total() or odd[rules.suit_of(card)])
    )
    cards: list[Card] = []
    for place in range(seats):
        is_void = place and all(rules.suit_of(card) is not led for card in hands[(leader + place) % seats])
        thrown = [c for c in left if is_void and rules.suit_of(c) is not led and odd[rules.suit_of(c)] > 0]
        choices = thrown or [card for card in left if led and rules.suit_of(card) is led]
        if not choices:
            return None
        cards.append(choices[0])
        left.remove(choices[0])
        odd[rules.suit_of(choices[0])] -= 1
    best, place = cards.index(rules.winning_card(cards)), (winner - leader) % seats
    if rules.suit_of(cards[best]) is not rules.suit_of(cards[place]):
        return None
    cards[best], cards[place] = cards[place], cards[best]
    return Trick(leader, tuple(cards), winner)


def shared_evenly(tricks: int, sides: int) -> tuple[int, ...]:
    return tuple((tricks + side) // sides for side in range(sides))
