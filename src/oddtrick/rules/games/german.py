"""Two-player Whist, also called German Whist: win cards from the stock, then tricks with them."""

from random import Random
from typing import ClassVar, NamedTuple

from oddtrick.rules.dealing import deal_round, in_order
from oddtrick.rules.hand import Deal, Hand
from oddtrick.rules.house_rules import HANDS, Rules, one_of, target
from oddtrick.rules.knowledge import SeatKnowledge
from oddtrick.rules.moves import DECK, Card, Move
from oddtrick.rules.scoring import HandScore, Outcome, check_shares, odd_tricks
from oddtrick.rules.stages import CardPlay, Stage
from oddtrick.rules.tricks import BOOK, TrickRules, trick_rules
from oddtrick.rules.unseen import HiddenPile
from oddtrick.rules.variant import HAND_SIZE, Variant

FIRST_STAGE_TRICKS = 13


class Draw(NamedTuple):
    """The draw after a first-stage trick: the winner's prize, and the loser's card if the viewer saw it."""

    winner: int
    prize: Card
    hidden: Card | None


class GermanDetails(NamedTuple):
    turn_up: Card
    face_up: Card | None
    stock_size: int
    draws: tuple[Draw, ...]


class FirstStage(NamedTuple):
    play: CardPlay
    stock: tuple[Card, ...]
    tricks_count: bool

    @property
    def phase(self) -> str:
        return "first-stage"

    @property
    def turn(self) -> int | None:
        return self.play.turn

    @property
    def legal_moves(self) -> tuple[Card, ...]:
        return self.play.legal_moves

    def after(self, move: Move) -> Stage:
        play = self.play.after(move)
        if play.trick:
            return FirstStage(play, self.stock, self.tricks_count)
        winner = play.past[-1].winner
        prize, hidden, stock = self.stock[0], self.stock[1], self.stock[2:]
        hands = tuple((*cards, prize if seat == winner else hidden) for seat, cards in enumerate(play.hands))
        won = play.won if self.tricks_count else (0, 0)
        if not stock:
            return CardPlay.begin(trick_rules(play.rules.trump), hands, winner, won, play.past)
        return FirstStage(CardPlay.begin(play.rules, hands, winner, won, play.past), stock, self.tricks_count)

    def refusal(self, move: Move) -> str:
        return self.play.refusal(move)


class GermanWhist(Variant):
    name = "german"
    title = "Two-player Whist"
    summary = "German Whist: play for good cards from the stock, then win tricks with them."
    seats = 2
    sides = 2
    extra_pile = "stock"
    card_phases = ("first-stage", "play")
    unsolvable_phases: ClassVar = {"first-stage": "There is still a stock to draw from"}
    house_rules = (
        target(15),
        HANDS,
        one_of(
            "count",
            ("second-stage", "the last 13"),
            ("all", "all 26"),
            title="Tricks that score",
            help="Which tricks score. With all 26, each past 13 is a point.",
        ),
        one_of(
            "follow_first_stage",
            *(True, False),
            title="Follow suit in the first stage",
            help="Whether suit must be followed in the first stage.",
        ),
    )

    def deal(self, shuffled: list[Card], rules: Rules, dealer: int) -> Deal:
        dealt = self.seats * HAND_SIZE
        return Deal(deal_round(shuffled[:dealt], self.seats, dealer), tuple(shuffled[dealt:]))

    def arrange_extra(self, pile: tuple[Card, ...]) -> tuple[Card, ...]:
        return pile

    def start(self, deal: Deal, rules: Rules, dealer: int, number: int) -> FirstStage:
        first_rules = trick_rules(deal.extra[0].suit, must_follow=rules["follow_first_stage"])
        play = CardPlay.begin(first_rules, deal.hands, 1 - dealer, (0, 0))
        return FirstStage(play, deal.extra, rules["count"] == "all")

    def trick_number(self, tricks_played: int) -> int:
        return tricks_played % FIRST_STAGE_TRICKS + 1  # each stage counts from 1

    def total_tricks(self, rules: Rules) -> int:
        return HAND_SIZE + FIRST_STAGE_TRICKS if rules["count"] == "all" else HAND_SIZE

    def score(self, outcome: Outcome, rules: Rules, scores: tuple[int, ...], number: int) -> HandScore:
        check_shares("tricks", outcome.tricks, self.sides, self.total_tricks(rules))
        return odd_tricks(outcome.tricks, _book(rules))

    def tricks_needed(self, hand: Hand, rules: Rules) -> tuple[int, ...]:
        return (_book(rules) + 1,) * self.sides

    def details(self, hand: Hand, rules: Rules, seat: int | None) -> GermanDetails:
        stock = hand.deal.extra
        draws = tuple(
            Draw(trick.winner, prize, hidden if seat == 1 - trick.winner or hand.is_over else None)
            for trick, prize, hidden in zip(hand.stage.play.past, stock[::2], stock[1::2], strict=False)
        )
        left = stock[2 * len(draws) :]
        return GermanDetails(stock[0], left[0] if left else None, len(left), draws)

    def rules_of_trick(self, view: SeatKnowledge, number: int) -> TrickRules:
        return trick_rules(
            view.trump, must_follow=view.rules["follow_first_stage"] or number >= FIRST_STAGE_TRICKS
        )

    def still_to_come(self, view: SeatKnowledge) -> frozenset[Card]:
        return frozenset().union(*(pile.candidates for pile in view.hidden_piles if pile.holder is None))

    def hidden_piles(self, view: SeatKnowledge) -> list[HiddenPile]:
        """The deal itself: both hands, each card drawn, the face-up card and the rest of the stock.

        A void says nothing about cards drawn after it, so each draw has its own candidates.
        """
        details = view.details_as(GermanDetails)
        piles = [HiddenPile(HAND_SIZE, _may_have_held(view, seat, 0), seat) for seat in range(self.seats)]
        for number, (winner, prize, hidden) in enumerate(details.draws):
            loser = 1 - winner
            candidates = frozenset({hidden}) if hidden else _may_have_held(view, loser, number + 1)
            piles += [HiddenPile.known([prize], winner), HiddenPile(1, candidates, loser)]
        if details.face_up:
            face_down = frozenset(DECK) - view.played
            piles += [HiddenPile.known([details.face_up]), HiddenPile(details.stock_size - 1, face_down)]
        return piles

    def imagine(
        self, view: SeatKnowledge, piles: list[list[Card]], rng: Random
    ) -> tuple[Deal, tuple[str, ...]]:
        rng.shuffle(piles[-1])
        stock = tuple(card for pile in piles[self.seats :] for card in pile)
        return Deal(tuple(map(in_order, piles[: self.seats])), stock), view.moves


def _book(rules: Rules) -> int:
    return FIRST_STAGE_TRICKS if rules["count"] == "all" else BOOK


def _may_have_held(view: SeatKnowledge, seat: int, trick_number: int) -> frozenset[Card]:
    """The cards that a seat may have held at the start of a trick."""
    held: set[Card] = set()
    denied: frozenset[Card] = frozenset()
    for card, newly_denied in view.plays_by(seat)[trick_number:]:
        held |= {card} - denied
        denied |= newly_denied
    unplayed = frozenset(view.hand) if seat == view.seat else frozenset(DECK) - view.played
    return (unplayed - denied) | held
