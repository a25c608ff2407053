"""Trick play against answers from outside: a book of 1889, and OpenSpiel."""

import json
import random

import pyspiel
import pytest

from oddtrick.rules import loads, new_game

SUITS = ("clubs", "diamonds", "spades", "hearts")
CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "CDSH"]
"""In the order of OpenSpiel's actions."""


def test_cavendish_on_whist(cases):
    hands = json.loads((cases / "cavendish.json").read_text(encoding="utf-8"))
    assert len(hands) == 17
    for case in hands:
        whole = loads(json.dumps(case["record"]))
        hand = case["record"]["hands"][0]
        game, leaders, counts = new_game("whist", hand["dealer"]).deal(**hand["deal"]), [], []
        for number, move in enumerate(hand["moves"]):
            leaders += [game.turn] if number % 4 == 0 else []
            game = game.after(move)
            counts += [list(game.tricks)] if number % 4 == 3 else []
        assert (leaders, counts) == (case["leaders"], case["tricks_after_each"]), case["name"]
        assert game == whole


@pytest.mark.parametrize("players", [4, 3])
@pytest.mark.parametrize("seed", range(20))
def test_trick_play_agrees_with_openspiel(players, seed):
    rng = random.Random(seed)
    dealer, trump = rng.randrange(players), rng.randrange(4) if players == 4 else 0
    deck = rng.sample(range(52), 52)
    if players == 3:  # the card turned up must be a club, and in nobody's hand
        deck.append(deck.pop(deck.index(rng.randrange(13) * 4)))
    state = pyspiel.load_game(f"oh_hell(players={players},num_tricks_fixed=13)").new_initial_state()
    for action in (13, dealer, *deck[: 13 * players], trump if players == 4 else deck[-1]):
        state.apply_action(action)
    for _ in range(players):
        state.apply_action(state.legal_actions()[0])

    cards = [CARDS[action] for action in deck]
    hands = [cards[seat : 13 * players : players] for seat in range(players)]
    if players == 4:
        game = new_game("whist", dealer, trumps=SUITS[trump]).deal(hands=hands)
    else:
        game = new_game("widow", dealer).deal(hands=hands, widow=cards[39:])
        game = game.after("keep").after("keep").after("keep")
    while not state.is_terminal():
        assert game.turn == state.current_player()
        assert set(game.legal_moves) == {CARDS[action] for action in state.legal_actions()}
        action = rng.choice(state.legal_actions())
        state.apply_action(action)
        game = game.after(CARDS[action])
    won = [int(count) for count in str(state).split("Tricks Won:")[1].split()[:players]]
    assert game.tricks == ((won[0] + won[2], won[1] + won[3]) if players == 4 else tuple(won))
