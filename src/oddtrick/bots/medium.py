"""The `medium` bot: a club player, who takes a certainty or else the first rule of thumb that fits."""

from collections.abc import Callable

from oddtrick.bots.base import Bot, check_turn
from oddtrick.bots.certainty import Certainty, find_certainty
from oddtrick.bots.games import PLAYBOOKS
from oddtrick.bots.heuristics.advice import Advice, Suggestion, first_advice, suggest
from oddtrick.bots.heuristics.jokers import spends_joker
from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Card, Move, View
from oddtrick.rules.wording import counted


def advise(view: View) -> Advice:
    """What `medium` plays, and why. The same view always gets the same advice."""
    check_turn(view)
    position = Position(view)
    usual, certainty = by_rule_of_thumb(position), certainty_in(position)
    if not certainty or usual.move in certainty.cards:
        return usual
    card = _plainest(position, certainty.cards)
    return Advice(card, "take_the_certainty", _promise(position, certainty, card))


def by_rule_of_thumb(position: Position) -> Advice:
    rules = PLAYBOOKS[position.view.game].medium_rules(position)
    return first_advice(position, (only_move, shed_a_joker, *rules))


def certainty_in(position: Position, has_time: Callable[[], bool] = lambda: True) -> Certainty | None:
    return find_certainty(position.view, position.cards, PLAYBOOKS[position.view.game].outcomes, has_time)


def _plainest(position: Position, cards: list[Card]) -> Card:
    """On lead a winner, from the top, and a trump only to draw theirs. Otherwise the least card."""
    if position.led:
        return min(cards, key=lambda card: (card in position.trumps, position.strength(card)))
    draws = bool(position.opponents_trumps)
    return max(
        cards, key=lambda c: (position.is_master(c), (c in position.trumps) == draws, position.strength(c))
    )


def _promise(position: Position, certainty: Certainty, card: Move) -> str:
    need, prize, _ = certainty.stake
    who, tricks = "you are" if position.partner is None else "your side is", position.trick_word
    return f"With the {card.label} {who} sure of {counted(need, f'more {tricks}')}, enough to {prize}."


def why_certain(position: Position, move: Move) -> str | None:
    certainty = certainty_in(position)
    if not certainty or move not in certainty.cards or certainty.cards == position.cards:
        return None
    return _promise(position, certainty, move)


def why_only_move(position: Position, move: Move) -> str | None:
    if len(position.view.legal_moves) > 1:
        return None
    if len(position.view.hand) == 1:
        return "It is your last card."
    if position.can_follow:
        return f"You must follow suit, and it is your only card in {position.led}."
    return "It is your only legal move."


def only_move(position: Position) -> Suggestion:
    return suggest(position, position.view.legal_moves[:1], why_only_move)


def why_shed_a_joker(position: Position, move: Move) -> str | None:
    if position.trump or not spends_joker(move):
        return None
    return f"A joker never wins a {position.trick_word} in no-trump, so let it go."


def shed_a_joker(position: Position) -> Suggestion:
    return suggest(position, position.moves[-1:], why_shed_a_joker)


class MediumBot(Bot):
    def _decide(self, view: View) -> Move:
        return advise(view).move
