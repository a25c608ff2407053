"""Bots as other people might write them, good and bad."""

import os
import random


def first_card(view):
    print("thinking aloud")
    return view.legal_moves[0]


def with_a_seed_to_spare(view, seed=0):
    return view.legal_moves[0]


def wrapped(*arguments):
    return first_card(*arguments)


class First:
    def choose(self, view):
        return str(view.legal_moves[0]).lower()


class Seeded:
    def __init__(self, seed):
        self.rng = random.Random(seed)

    def choose(self, view):
        return self.rng.choice(view.legal_moves)


def make_first():
    return First()


ready_made = First()
not_a_bot = 3


def revokes(view):
    return next((card for card in view.hand if card not in view.legal_moves), view.legal_moves[0])


def says_nothing(view):
    return None


def crashes(view):
    return view.legal_moves[0] if len(view.past_tricks) < 2 else 1 / 0


def quits(view):
    raise SystemExit


def dies(view):
    os._exit(3)
