"""Widow Whist: three players, each alone, and a spare hand that they may swap for."""

from random import Random
from typing import ClassVar, NamedTuple

from oddtrick.rules.dealing import deal_round, in_order
from oddtrick.rules.errors import Refusal
from oddtrick.rules.hand import Deal, Hand
from oddtrick.rules.house_rules import HANDS, Rules, target
from oddtrick.rules.knowledge import SeatKnowledge
from oddtrick.rules.moves import DECK, KEEP, SWAP, Card, Move, Suit
from oddtrick.rules.pad_questions import Question, SeatQuestion
from oddtrick.rules.scoring import HandScore, Outcome, check_shares
from oddtrick.rules.stages import CardPlay, Stage, replaced
from oddtrick.rules.tricks import trick_rules
from oddtrick.rules.unseen import HiddenPile
from oddtrick.rules.variant import HAND_SIZE, Variant, before_play, hands_in_play
from oddtrick.rules.wording import signed

SEATS = 3
TRUMP = Suit.CLUBS
_SPARE = SEATS
"""The spare hand's place, after the seats, in lists of all four hands."""


class WidowDetails(NamedTuple):
    swappers: tuple[int, ...]
    """Who has swapped, in order. The first took the widow; each later one, the hand last given up."""
    given_up: tuple[Card, ...]
    """The viewer's first hand, if they swapped it."""
    given_up_to: int | None

    @property
    def widow_taker(self) -> int | None:
        return self.swappers[0] if self.swappers else None


class Choosing(NamedTuple):
    play: CardPlay
    spare: tuple[Card, ...]
    turn: int
    dealer: int

    @property
    def phase(self) -> str:
        return "swap"

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return (KEEP, SWAP)

    def after(self, move: Move) -> Stage:
        play, spare = self.play, self.spare
        if move is SWAP:
            hands, spare = replaced(play.hands, self.turn, spare), play.hands[self.turn]
            play = CardPlay.begin(play.rules, hands, (self.dealer + 1) % SEATS, play.won)
        return (
            play if self.turn == self.dealer else Choosing(play, spare, (self.turn + 1) % SEATS, self.dealer)
        )

    def refusal(self, move: Move) -> str:
        return Refusal("$you must first choose a hand: keep your own, or swap it for the spare one.")


class WidowWhist(Variant):
    name = "widow"
    title = "Widow Whist"
    summary = "Everyone for themselves, with clubs trump and a spare hand to gamble on."
    seats = SEATS
    sides = SEATS
    extra_pile = "widow"
    outcome_fields = ("widow",)
    unsolvable_phases: ClassVar = {"swap": "The widow may still be swapped"}
    house_rules = (target(15), HANDS)

    def deal(self, shuffled: list[Card], rules: Rules, dealer: int) -> Deal:
        to_players = [card for i, card in enumerate(shuffled) if i % 4]
        return Deal(deal_round(to_players, SEATS, dealer), in_order(shuffled[::4]))

    def start(self, deal: Deal, rules: Rules, dealer: int, number: int) -> Choosing:
        eldest = (dealer + 1) % SEATS
        play = CardPlay.begin(trick_rules(TRUMP), deal.hands, eldest, (0,) * SEATS)
        return Choosing(play, deal.extra, eldest, dealer)

    def pad_questions(self, rules: Rules) -> tuple[Question, ...]:
        return (
            SeatQuestion(
                "widow", "Who took the widow", allows_nobody=True, summary="{player} took the widow"
            ),
            *super().pad_questions(rules),
        )

    def known_trump(self, rules: Rules, number: int) -> str:
        return TRUMP

    def outcome(self, hand: Hand, rules: Rules) -> Outcome:
        return Outcome(hand.stage.play.won, widow=_widow_taker(hand))

    def score(self, outcome: Outcome, rules: Rules, scores: tuple[int, ...], number: int) -> HandScore:
        check_shares("tricks", outcome.tricks, SEATS, HAND_SIZE)
        if outcome.widow is not None:
            self.check_seat("The player who took the widow", outcome.widow)
        points, lines = [], []
        for result, won, even in zip(
            self.results(outcome, rules), outcome.tricks, break_evens(outcome.widow), strict=True
        ):
            points.append(won - even)
            lines.append(f"{result}: {won} − {even} = {signed(won - even)}")
        return HandScore(tuple(points), tuple(lines))

    def results(self, outcome: Outcome, rules: Rules) -> tuple[str, ...]:
        plain = enumerate(super().results(outcome, rules))
        return tuple(
            f"{tricks} with the widow" if seat == outcome.widow else tricks for seat, tricks in plain
        )

    def tricks_needed(self, hand: Hand, rules: Rules) -> tuple[int, ...]:
        return break_evens(_widow_taker(hand))

    def details(self, hand: Hand, rules: Rules, seat: int | None) -> WidowDetails:
        swappers = _swappers(hand)
        if seat is None or seat not in swappers:
            return WidowDetails(swappers, (), None)
        taker = _holders(swappers)[seat]
        given_up = hand.stage.play.rules.sort(hand.deal.hands[seat])
        return WidowDetails(swappers, given_up, None if taker == _SPARE else taker)

    def hidden_piles(self, view: SeatKnowledge) -> list[HiddenPile]:
        details = view.details_as(WidowDetails)
        piles = [*hands_in_play(view), HiddenPile(HAND_SIZE, frozenset(DECK) - view.played)]
        if details.given_up:
            place = _SPARE if details.given_up_to is None else details.given_up_to
            piles[place] = HiddenPile.known(set(details.given_up) - view.played, details.given_up_to)
        return piles

    def imagine(
        self, view: SeatKnowledge, piles: list[list[Card]], rng: Random
    ) -> tuple[Deal, tuple[str, ...]]:
        held = [*before_play(view, piles[:SEATS]), in_order(piles[_SPARE])]
        *hands, widow = (held[holder] for holder in _holders(view.details_as(WidowDetails).swappers))
        return Deal(tuple(hands), widow), view.moves


def break_evens(widow_taker: int | None) -> tuple[int, ...]:
    return tuple(4 if seat == widow_taker else 3 for seat in range(SEATS))


def _swappers(hand: Hand) -> tuple[int, ...]:
    return tuple(seat for seat, move in hand.history[:SEATS] if move is SWAP)


def _widow_taker(hand: Hand) -> int | None:
    return next(iter(_swappers(hand)), None)


def _holders(swappers: tuple[int, ...]) -> list[int]:
    """Where each dealt hand is now, the widow last."""
    holders = list(range(SEATS + 1))
    for dealt_to, holder in zip((_SPARE, *swappers), (*swappers, _SPARE), strict=True):
        holders[dealt_to] = holder
    return holders
