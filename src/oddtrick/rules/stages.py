"""What every stage of a hand offers, and the one that all games share: playing out the cards."""

from typing import NamedTuple, Protocol

from oddtrick.rules.errors import Refusal
from oddtrick.rules.moves import Card, Move
from oddtrick.rules.notation import either
from oddtrick.rules.tricks import Trick, TrickRules

Hands = tuple[tuple[Card, ...], ...]


class Stage(Protocol):
    """One position within a hand. A hand is over when its stage has no `turn`."""

    @property
    def phase(self) -> str: ...

    @property
    def turn(self) -> int | None: ...

    @property
    def legal_moves(self) -> tuple[Move, ...]: ...

    @property
    def play(self) -> "CardPlay":
        """The cards as they lie. Before the first lead, no trick has been played."""

    def after(self, move: Move) -> "Stage":
        """The position after one of `legal_moves`."""

    def refusal(self, move: Move) -> str:
        """Says why a move is not legal, and what is. A sentence that says "you" is a `Refusal`."""


class CardPlay(NamedTuple):
    """The stage in which tricks are played until the hands are empty. `won` is by side."""

    rules: TrickRules
    hands: Hands
    turn: int | None
    legal_moves: tuple[Card, ...]
    trick: tuple[Card, ...]
    past: tuple[Trick, ...]
    won: tuple[int, ...]

    @classmethod
    def begin(
        cls, rules: TrickRules, hands: Hands, leader: int, won: tuple[int, ...], past: tuple[Trick, ...] = ()
    ) -> "CardPlay":
        hands = tuple(map(rules.sort, hands))
        return cls(rules, hands, leader, hands[leader], (), past, won)

    @property
    def phase(self) -> str:
        return "play"

    @property
    def play(self) -> "CardPlay":
        return self

    def after(self, move: Move) -> "CardPlay":
        rules, hands, seat, _, trick, past, won = self
        assert seat is not None and isinstance(move, Card)
        hands = replaced(hands, seat, without(hands[seat], move))
        trick += (move,)
        following = (seat + 1) % len(hands)
        if len(trick) < len(hands):
            return CardPlay(
                rules, hands, following, rules.playable(hands[following], trick), trick, past, won
            )
        leader = following
        winner = (leader + trick.index(rules.winning_card(trick))) % len(hands)
        side = winner % len(won)
        won = (*won[:side], won[side] + 1, *won[side + 1 :])
        past += (Trick(leader, trick, winner),)
        return CardPlay(rules, hands, winner if hands[winner] else None, hands[winner], (), past, won)

    def refusal(self, move: Move) -> str:
        assert self.turn is not None
        choices = either(self.legal_moves)
        if not isinstance(move, Card):
            return Refusal(f"$you must play a card now: {choices}.")
        if move not in self.hands[self.turn]:
            return Refusal(f"$you $do not hold the {move.label}. Play {choices}.")
        led = self.rules.suit_led(self.trick)
        if self.rules.suit_of(self.legal_moves[0]) is not led:
            return Refusal(
                f"$you must throw a joker at the first chance, being out of {led}: play the {choices}."
            )
        follow = f"$you must follow {led}: play {choices}."
        if move.is_joker or any(card.is_joker for card in (*self.trick[:1], *self.legal_moves)):
            trump = self.rules.trump
            follow += f" Jokers count as {trump}." if trump else " In no-trump a joker has no suit."
        return Refusal(follow)


def without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def replaced(hands: Hands, seat: int, cards: tuple[Card, ...]) -> Hands:
    changed = list(hands)
    changed[seat] = cards
    return tuple(changed)
