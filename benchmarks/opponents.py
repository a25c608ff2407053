"""Outside players for the arena. Neither has been tuned: each is its method with the usual settings."""

import gc
from collections import Counter
from random import Random
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts
from peers import POSITIONS

from oddtrick import Game, Move, View
from oddtrick.rules.moves import WRITTEN
from oddtrick.rules.stages import CardPlay
from oddtrick.solver.api import card_play
from oddtrick.solver.encoding import encode

gc.set_threshold(100_000)  # ISMCTS makes millions of small tuples, and the collector only slows it

MOVES = tuple(WRITTEN.values())
ACTIONS = {move: number for number, move in enumerate(MOVES)}
MULTIPLIER = 0x9E37_79B9_7F4A_7C15
"""Of the linear congruential generator that finishes a rollout."""


class DoubleDummy:
    """Runs DDS on ten random deals that fit the voids and the turn-up, and plays the best card on average."""

    DEALS = 10

    def __init__(self, seed: int) -> None:
        self.rng = Random(seed)

    def choose(self, view: View) -> Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        tricks: Counter[Move] = Counter()
        for _ in range(self.DEALS):
            tricks.update(POSITIONS["dds_tricks_by_card"](card_play(view.sample(self.rng))))
        # Of equal cards it plays the least, which gives nothing away.
        return max(view.legal_moves, key=lambda card: (tricks[card], -card.rank))


class Ismcts:
    """OpenSpiel's Python ISMCTS, with random rollouts. It plays for its lead in points in this hand."""

    SIMULATIONS = 1000
    EXPLORATION = 2.0

    def __init__(self, seed: int) -> None:
        self.rng = Random(seed)
        self.numpy_rng = np.random.RandomState(seed % 2**32)

    def choose(self, view: View) -> Move:
        first = view.sample(self.rng)

        def sample(*_: object) -> State:
            state = State(
                self.redealt(first, view) if view.phase == "play" else view.sample(self.rng), view.scores
            )
            state.key = view.hand, view.history, view.details  # every sample has this view
            return state

        player = ismcts.ISMCTSBot(
            OH_HELL, Rollout(self.rng), self.EXPLORATION, self.SIMULATIONS, random_state=self.numpy_rng
        )
        player.set_resampler(sample)
        return MOVES[player.step(sample())]

    def redealt(self, game: Game, view: View) -> Game:
        """The hands that `view.sample` would draw, without replaying the moves that led to them."""
        if len(view.hand_sizes) == 2:  # with the stock gone, both hands are known
            return game
        hand, piles = game.in_play, view.fill_hidden_piles(self.rng)
        hands = tuple(map(view.trick_rules.sort, piles[: len(view.hand_sizes)]))
        return Game(game.sheet, game.finished_hands, hand._replace(stage=hand.stage._replace(hands=hands)))


OH_HELL = pyspiel.load_game("oh_hell")
"""ISMCTS asks its game only whether it is sequential and has hidden cards."""


class State:
    """As much of an OpenSpiel state as ISMCTS uses."""

    def __init__(self, game: Game, scores_before: tuple[int, ...]) -> None:
        self.game, self.scores_before, self.key = game, scores_before, None

    def get_game(self) -> Any:
        return OH_HELL

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return self.game.turn is None

    def current_player(self) -> int | None:
        return self.game.turn

    def legal_actions(self) -> list[int]:
        return [ACTIONS[move] for move in self.game.legal_moves]

    def apply_action(self, action: int) -> None:
        self.game, self.key = self.game.after(MOVES[action]), None

    def information_state_string(self) -> object:
        if self.key is None:
            view = self.game.view(self.game.turn)
            self.key = view.hand, view.history, view.details
        return self.key

    def returns(self) -> list[float]:
        variant = self.game.variant
        points = [now - before for now, before in zip(self.game.scores, self.scores_before, strict=True)]
        leads = [own - (sum(points) - own) / (len(points) - 1) for own in points]
        return [leads[variant.side_of(seat)] for seat in range(variant.seats)]


class Rollout(mcts.Evaluator):
    """As OpenSpiel's `RandomRolloutEvaluator` with one rollout, less its slow call to NumPy for each move."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def evaluate(self, state: State) -> list[float]:
        game, hand = state.game, state.game.in_play
        stage, history = hand.stage, list(hand.history)
        while stage.turn is not None:
            if stage.phase == "play" and len(stage.won) == 2 and len(stage.hands[stage.turn]) > 3:
                stage = self.finished(stage)
                break
            history.append((stage.turn, self.rng.choice(stage.legal_moves)))
            stage = stage.after(history[-1][1])
        outcome = game.variant.outcome(hand._replace(history=tuple(history), stage=stage), game.rules)
        return State(Game(game.sheet.after(outcome)), state.scores_before).returns()

    def finished(self, play: CardPlay) -> CardPlay:
        """Plays the cards out at random, with the generator and card order of the published matches."""
        _, bits = encode(play)
        play = play.after(self.rng.choice(play.legal_moves))
        state = Random(self.rng.getrandbits(32)).getrandbits(64)
        while play.turn is not None:
            state = (state * MULTIPLIER + 1) % 2**64
            cards = sorted(play.legal_moves, key=bits.__getitem__)
            play = play.after(cards[(state >> 32) * len(cards) >> 32])
        return play

    def prior(self, state: State) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]
