"""From a view to the deals that it may be part of. This is all that the expert ever searches."""

from random import Random

from oddtrick.bots.expert.games.base import Expertise
from oddtrick.bots.expert.leanings import leaning
from oddtrick.rules import Card, View
from oddtrick.solver.closed import ClosedPlay, Place, Worlds

_SAMPLES_FROM_ONE_START = 20


class Imagination:
    def __init__(self, view: View, expertise: Expertise, rng: Random, infers: bool = True) -> None:
        """Deals are weighted by the others' moves, or without `infers` drawn evenly."""
        assert view.seat is not None
        self._view, self._expertise, self._rng = view, expertise, rng
        played = [move for move in view.moves if isinstance(move, Card)]
        leanings = {home: leaning(clue) for home, clue in expertise.clues(view).items() if infers}
        play = ClosedPlay(expertise.terms(view), view.seat)
        self.worlds = Worlds(play, played, leanings, rng.getrandbits(64), reads_play=infers)
        self._start()

    def begin_sample(self, number: int) -> None:
        """A walk can linger in one corner, so now and then it starts again from an evenly drawn deal."""
        if number and not number % _SAMPLES_FROM_ONE_START:
            self._start()

    def _start(self) -> None:
        view = self._view
        spots = [
            (pile.candidates if len(pile.candidates) > pile.size else frozenset([card]), card)
            for pile, cards in zip(view.hidden_piles, view.fill_hidden_piles(self._rng), strict=True)
            for card in cards
        ]
        places = [Place(home, *spot) for home, spot in zip(self._expertise.homes(view), spots, strict=True)]
        self.worlds.start(places + self._expertise.played_from(view))
