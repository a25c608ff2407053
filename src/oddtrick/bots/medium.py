"""The `medium` bot: a club player, who takes the first rule of thumb that fits."""

from oddtrick.bots.base import Bot, check_turn
from oddtrick.bots.games import PLAYBOOKS
from oddtrick.bots.heuristics.advice import Advice, Suggestion, first_advice, suggest
from oddtrick.bots.heuristics.jokers import spends_joker
from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Move, View


def advise(view: View) -> Advice:
    """What `medium` plays, and why. The same view always gets the same advice."""
    check_turn(view)
    position = Position(view)
    return first_advice(position, (only_move, shed_a_joker, *PLAYBOOKS[view.game].medium_rules(position)))


def why_only_move(position: Position, move: Move) -> str | None:
    return "It is your only legal move." if len(position.view.legal_moves) == 1 else None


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
