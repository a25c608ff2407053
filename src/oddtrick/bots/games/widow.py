"""The bots' Widow Whist: whether to swap, and then card play with no partner."""

from collections.abc import Iterable, Sequence
from random import Random

from oddtrick.bots.float_sum import float_sum
from oddtrick.bots.heuristics import leads
from oddtrick.bots.heuristics.advice import Playbook, RuleOfThumb, Suggestion, suggest
from oddtrick.bots.heuristics.follows import FOLLOWS
from oddtrick.bots.heuristics.phrases import holding, in_words, labels
from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Card, Move, View
from oddtrick.rules.games.widow import TRUMP, WidowDetails
from oddtrick.rules.moves import KEEP, QUEEN, SWAP
from oddtrick.rules.scoring import Outcome

_TRUMP_TRICKS = {14: 1.2, 13: 1.05, 12: 0.9, 11: 0.8, 10: 0.7}
_SMALL_TRUMP_TRICKS = 0.55
_SIDE_TRICKS = {14: 0.9, 13: 0.65, 12: 0.4, 11: 0.2, 10: 0.1}
_WIDOW_WORTH = 3.3
"""The widow's worth: an average hand's 4.3 tricks, less the extra one that it must take."""
_CAST_OFF_WORTH = 2.6
"""A cast-off's worth in tricks, which is low because only a poor hand is given up."""

_LEADS = (leads.run_a_suit, leads.draw_trumps, leads.cash_a_winner, *leads.QUIET_LEADS)


def expected_tricks(hand: Iterable[Card]) -> float:
    return float_sum(
        _TRUMP_TRICKS.get(card.rank, _SMALL_TRUMP_TRICKS)
        if card.suit is TRUMP
        else _SIDE_TRICKS.get(card.rank, 0)
        for card in hand
    )


def is_worth_swapping(hand: Iterable[Card], for_the_widow: bool) -> bool:
    return expected_tricks(hand) < (_WIDOW_WORTH if for_the_widow else _CAST_OFF_WORTH)


def _strength(position: Position) -> str:
    """The hand's trumps, and its other aces and kings."""
    trumps = holding(TRUMP, len(position.trumps), [card for card in position.trumps if card.rank >= QUEEN])
    tops = [card for cards in position.side_suits.values() for card in cards if card.rank > QUEEN]
    if not tops:
        return trumps
    others = in_words(len(tops), "other aces and kings") if len(tops) > 3 else f"the {labels(tops)}"
    return f"{trumps}, {'plus' if position.trumps else 'and just'} {others}"


def why_swap(position: Position, move: Move) -> str | None:
    if move is not SWAP:
        return None
    is_widow = not position.view.details_as(WidowDetails).swappers
    hope = "the widow is worth its extra trick" if is_widow else "even a cast-off is likely to be better"
    only = "only " if position.trumps else ""
    return f"Trumps and top cards win tricks, and you have {only}{_strength(position)}: {hope}."


def why_keep(position: Position, move: Move) -> str | None:
    if move is not KEEP:
        return None
    is_widow = not position.view.details_as(WidowDetails).swappers
    catch = "the widow must take an extra trick" if is_widow else "the cast-off was too poor for its owner"
    if expected_tricks(position.view.hand) < _WIDOW_WORTH:
        return f"You have {_strength(position)}, which is enough to keep, since {catch}."
    return f"Trumps and top cards win tricks, and you have {_strength(position)}: too good to gamble away."


def swap_a_poor_hand(position: Position) -> Suggestion:
    is_poor = is_worth_swapping(position.view.hand, not position.view.details_as(WidowDetails).swappers)
    return suggest(position, [SWAP], why_swap) if is_poor else None


def keep_a_fair_hand(position: Position) -> Suggestion:
    return suggest(position, [KEEP], why_keep)


def _medium_rules(position: Position) -> Sequence[RuleOfThumb]:
    if KEEP in position.moves:
        return swap_a_poor_hand, keep_a_fair_hand
    return FOLLOWS if position.led else _LEADS


def _swap_without_pictures(position: Position, rng: Random) -> Move:
    """A beginner counts big cards, and overlooks small trumps."""
    return SWAP if sum(card.rank >= QUEEN for card in position.view.hand) < rng.choice((2, 3)) else KEEP


def _outcomes(view: View, tricks: tuple[int, ...]) -> list[Outcome]:
    return [Outcome(tricks, widow=view.details_as(WidowDetails).widow_taker)]


PLAYBOOK = Playbook(_medium_rules, easy_moves={"swap": _swap_without_pictures}, outcomes=_outcomes)
