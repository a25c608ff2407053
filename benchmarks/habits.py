"""How often each level shows a good partner's habits in Bid Whist, judged from the cards that it saw."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import fmean, pstdev

from oddtrick import Card, Move, View, bot, new_game
from oddtrick.arena import play_hand
from oddtrick.bots import LEVELS
from oddtrick.bots.games.bid.valuation import plans
from oddtrick.bots.position import Position
from oddtrick.rules.games.bid import BidDetails

HANDS = 1000
SEED = 7013


def lead_habits(p: Position, card: Card) -> Iterator[tuple[str, bool]]:
    declarer, suit = p.view.details_as(BidDetails).declarer, p.ranking.suit_of(card)
    partners = p.suits_led_by(p.partner)
    if not p.side_suits:
        return
    if not p.trump:
        if any(held.is_joker for held in p.view.hand):
            yield "does not lead a joker in no-trump", not card.is_joker
        if declarer == p.partner and partners and p.held(partners[-1]):
            yield "returns the no-trump declarer's suit", suit is partners[-1]
    elif p.trumps and not p.out(p.trump, p.opponents):
        yield "stops trumps once the opponents are out", suit is not p.trump
    elif p.trumps and declarer in p.opponents:
        yield "does not lead trumps on defence", suit is not p.trump
    elif p.trumps and declarer == p.partner and p.trump in partners:
        yield "leads trumps back to declarer", suit is p.trump


def follow_habits(p: Position, card: Card) -> Iterator[tuple[str, bool]]:
    if not p.can_follow and not p.trump and any(held.is_joker for held in p.view.hand):
        yield "throws a joker first in no-trump", card.is_joker
    if p.can_follow and len(p.view.trick) == 2 and p.winners and not p.partner_is_winning:
        yield "tries to win in third seat", card in p.winners
    can_choose = not p.can_follow and p.trumps and p.side_suits
    if can_choose and p.partner_is_winning and not p.better(p.top_card, p.opponents_to_play):
        yield "does not trump partner's winner", card not in p.trumps


def habits(view: View, move: Move) -> Iterator[tuple[str, bool]]:
    """Each habit that a move had the chance to show, and whether it did."""
    if isinstance(move, Card) and len(view.legal_moves) > 1:
        position = Position(view)
        if not view.trick:
            yield from lead_habits(position, move)
        elif position.led:
            yield from follow_habits(position, move)


def measure_habits(level: str) -> None:
    rng, player = Random(SEED), bot(level, SEED)
    chances: Counter[str] = Counter()
    shown: Counter[str] = Counter()
    for number in range(HANDS):
        game = new_game("bid", dealer=number % 4).deal(rng)
        while game.turn is not None:
            view = game.view(game.turn)
            move = player.choose(view)
            for habit, kept in habits(view, move):
                chances[habit] += 1
                shown[habit] += kept
            game = game.after(move)
    print(level)
    for habit in sorted(chances):
        print(f"  {habit:42}{shown[habit] / chances[habit]:5.0%} of {chances[habit]}")


def measure_forecasts() -> None:
    rng, player, errors = Random(SEED), bot("medium"), []
    for number in range(HANDS):
        game = new_game("bid", dealer=number % 4).deal(rng)
        while game.phase == "auction":
            game = game.after(player.choose(game.view(game.turn)))
        view = game.view(game.turn)
        bid = view.details_as(BidDetails).bid
        assert bid is not None and view.seat is not None
        forecast = next(plan.books for plan in plans(Position(view)) if plan.kind == bid.kind)
        errors.append(play_hand(game, [player] * 4).tricks[view.seat % 2] - forecast)
    print(
        f"Books taken less medium's forecast: {fmean(errors):+.2f}, standard deviation {pstdev(errors):.2f}"
    )


if __name__ == "__main__":
    for level in LEVELS:
        measure_habits(level)
    measure_forecasts()
