"""The club player: the first rule of thumb that fits."""

from oddtrick.bots.base import Bot, check_turn
from oddtrick.bots.games import PLAYBOOKS
from oddtrick.bots.heuristics.advice import Advice, Tip, first_advice
from oddtrick.bots.heuristics.jokers import spends_joker
from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Move, View


def advise(view: View) -> Advice:
    """What `medium` plays, and why. The same view always gets the same advice."""
    check_turn(view)
    position = Position(view)
    return first_advice(position, (only_move, shed_a_joker, *PLAYBOOKS[view.game].club_player(position)))


def only_move(position: Position) -> Tip:
    first, *others = position.view.legal_moves
    return None if others else (first, "It is your only legal move.")


def shed_a_joker(position: Position) -> Tip:
    if position.trump or not spends_joker(position.moves[0]):
        return None
    return position.moves[-1], f"A joker never wins a {position.trick_word} in no-trump, so let it go."


class MediumBot(Bot):
    def _decide(self, view: View) -> Move:
        return advise(view).move
