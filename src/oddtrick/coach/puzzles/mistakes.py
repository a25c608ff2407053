"""A player's own mistake as an exercise: the same view again, and one move to find."""

from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from oddtrick.bots import advise
from oddtrick.coach.exercise import Remark
from oddtrick.coach.games import COACHES
from oddtrick.coach.hints import why_better
from oddtrick.coach.reviews import judge
from oddtrick.rules import Card, Discard, Game, IllegalMoveError, Move, SetupError, View
from oddtrick.rules.moves import card_of
from oddtrick.solver import is_compiled

_SAMPLES = 30


@dataclass(frozen=True)
class OwnMistake:
    """An `Exercise` that is judged on the mover's view alone, as the review judged it."""

    game: Game
    played: Move
    better: Move

    @property
    def id(self) -> str:
        view = self._view
        seen = " ".join((*view.hand, *view.moves, self.played))
        return f"mistake-{view.game}-{crc32(seen.encode()):08x}"

    @property
    def title(self) -> str:
        return "Find a better move"

    @property
    def is_open(self) -> bool:
        return False

    def remark(self, game: Game) -> Remark:
        assert game.latest_hand is not None
        made = game.latest_hand.moves[len(self._view.history) :]
        if not made:
            verb = {Card: "played", Discard: "put away"}.get(type(self.played), "chose")
            return Remark(f"In your game you {verb} {self._named(self.played)} here. Find something better.")
        move, better = made[0], self._named(self.better)
        if move is self.better:
            return Remark(f"Yes, {better}. {why_better(self._view, move, self.played)}", "solved")
        if move is not self.played and self._is_as_good(move):
            reason = why_better(self._view, move, self.played)
            return Remark(f"Yes, that will do, as would {better}. {reason}", "solved")
        verdict = "That is what you did before." if move is self.played else "Not that one."
        text = f"{verdict} Better is {better}. {why_better(self._view, self.better, move)}"
        return Remark(text, "missed", cards=tuple(filter(None, [card_of(self.better)])))

    def reply(self, game: Game) -> Move:
        return advise(game.view(game.turn)).move

    def answer(self, game: Game) -> tuple[Move, ...]:
        return (self.better,)

    @cached_property
    def _view(self) -> View:
        return self.game.view(self.game.turn)

    def _named(self, move: Move) -> str:
        card = card_of(move)
        return f"the {card.label}" if card else COACHES[self.game.name].move_names.get(move, move.label)

    def _is_as_good(self, move: Move) -> bool:
        """Whether a move wins back half of what the mistake lost, and a review would pass it."""
        if self._are_equals(move, self.better) or self._are_equals(move, self.played) or not is_compiled():
            return self._are_equals(move, self.better)
        from oddtrick.bots.expert import ExpertBot

        def loss(other: Move) -> float:
            return ExpertBot(seed=0, samples=_SAMPLES).compare(self._view, self.better, other).lead

        # A review passes whatever it is in doubt of, which could be a move nearly as bad as the mistake.
        if loss(move) > max(0, loss(self.played)) / 2:
            return False
        judgement = judge(self._view, move)
        return judgement is None or judgement.better is None

    def _are_equals(self, one: Move, other: Move) -> bool:
        """Whether two cards of a suit have only the player's own, or those of past tricks, between them."""
        view, first, second = self._view, card_of(one), card_of(other)
        ranking = view.trick_rules
        if not first or not second or ranking.suit_of(first) is not ranking.suit_of(second):
            return False
        low, high = sorted(map(ranking.strength, (first, second)))
        rivals = set(view.variant.deck(view.rules)).difference(view.hand, view.played).union(view.trick)
        return not any(
            ranking.suit_of(card) is ranking.suit_of(first) and low < ranking.strength(card) < high
            for card in rivals
        )


def own_mistake(position: Game, played: str, better: str) -> OwnMistake:
    """The exercise of finding a move as good as `better`, where the seat to move made `played`."""
    moves = Move(played), Move(better)
    for move in moves:
        if move not in position.legal_moves:
            raise IllegalMoveError(f"{move.label} is not a legal move in that position.")
    if moves[0] is moves[1]:
        raise SetupError("The better move must differ from the one that was played.")
    return OwnMistake(position, *moves)
