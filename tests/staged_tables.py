"""Tables that are played through a home's `api` up to a position, for a browser test to open."""

import time
import uuid

import pytest

import oddtrick

LONG_NAMES = [
    "Wolfeschlegelsteinhausenbergerdorffwelch",
    "Maria Magdalena de la Santissima Trinida",
    "W" * 40,
    "Bartholomew Featherstonehaugh-Cholmondel",
]


def play_until(home, game, wanted, **rules):
    """Plays against bots until `wanted(state)` on the player's turn: the table, its token and that state."""
    bots = ["medium"] * (oddtrick.VARIANTS[game].seats - 1)
    table, tokens = _seat(home, game, ["Ann"], bots, rules)
    return table, tokens[0], _play(home, table, tokens, wanted)


def play_friends_until(home, game, wanted, **rules):
    """As `play_until`, for people with the longest names allowed and hints on. The token is the mover's."""
    table, tokens, state = seat_friends_until(home, game, wanted, **rules)
    return table, tokens[state["seat"]], state


def seat_friends_until(home, game, wanted, names=LONG_NAMES, **rules):
    """As `play_friends_until`, but with every seat's token."""
    table, tokens = _seat(home, game, names[: oddtrick.VARIANTS[game].seats], [], rules)
    hints = home.api.post(f"/tables/{table}/hints", json={"allowed": True}, headers=_bearer(tokens[0]))
    hints.raise_for_status()
    return table, tokens, _play(home, table, tokens, wanted)


def play_lesson_until(home, game, wanted):
    """As `play_until`, in the game's lesson."""
    lesson = home.api.post("/lessons", json={"game": game, "name": "Ann"}).json()
    return lesson["id"], lesson["token"], _play(home, lesson["id"], [lesson["token"]], wanted)


def _move(home, token, state, move):
    command = {"id": str(uuid.uuid4()), "version": state["version"], "move": move}
    home.api.post(f"/tables/{state['id']}/moves", json=command, headers=_bearer(token)).raise_for_status()


def _bearer(token):
    return {"Authorization": f"Bearer {token}"}


def _seat(home, game, names, bots, rules):
    setup = {"game": game, "seats": ["human"] * len(names) + bots, "rules": {"hands": 60, **rules}}
    table = home.api.post("/tables", json=setup).json()["id"]
    seats = [home.api.post(f"/tables/{table}/seats/{i}", json={"name": name}) for i, name in enumerate(names)]
    return table, [seat.json()["token"] for seat in seats]


def _play(home, table, tokens, wanted):
    while True:
        for token in tokens:
            state = home.api.get(f"/tables/{table}", headers=_bearer(token)).json()
            if state["is_over"]:
                pytest.fail("The position never came up.")
            if not state["legal_moves"]:
                time.sleep(0.005)
            elif state["turn"] == state["seat"] and wanted(state):
                return state
            else:
                _move(home, token, state, state["legal_moves"][-1])
