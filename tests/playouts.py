"""Games played at random, and the Hypothesis strategy for their house rules."""

import random

from oddtrick.rules import VARIANTS, new_game

GAMES = ("whist", "german", "widow", "bid")


def house_rules(name):
    """Any mix of the game's house rules."""
    from hypothesis import strategies as st  # the page's Python imports this file too, and has no Hypothesis

    rules = VARIANTS[name].house_rules
    return st.fixed_dictionaries({rule.name: st.sampled_from([rule.default, *rule.values]) for rule in rules})


def positions(game, rng):
    """The game now, and after each random move to the end of the hand."""
    yield game
    while game.turn is not None:
        game = game.after(rng.choice(game.legal_moves))
        yield game


def played_out(game, seed=0):
    return list(positions(game, random.Random(seed)))[-1]


def shuffled(name, seed=0, **rules):
    """A first hand, just dealt by the last seat, so that seat 0 starts."""
    return new_game(name, VARIANTS[name].seats - 1, **rules).deal(random.Random(seed))


def after_random_moves(game, count, seed=0):
    return list(positions(game, random.Random(seed)))[count]


def whole_game(name, seed=0, **rules):
    rng, game = random.Random(seed), new_game(name, 0, **rules)
    while not game.is_over:
        game = game.after(rng.choice(game.legal_moves)) if game.legal_moves else game.deal(rng)
    return game
