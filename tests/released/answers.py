"""Asks the questions whose answers a release records, and that the tests ask again today."""

import random


def table_answers(api, table):
    path = f"/tables/{table['id']}"
    states = [api.get(path, token) for token in table["tokens"] if token]
    watched = api.get(path)
    return {
        "states": [without_presence(state) for state in [*states, watched]],
        "record": api.get(f"{path}/record"),
        "summaries": [api.get(f"{path}/seats/{seat}/summary") for seat in range(len(watched["seats"]))],
    }


def pad_answers(api, pad):
    path = f"/pads/{pad['id']}"
    return {"pad": api.get(path), "csv": api.request("GET", f"{path}/csv").content.decode()}


def review_answers(api, review):
    """Only the hands that were reviewed, since to ask about another would begin its review."""
    return {str(hand): api.get(f"/reviews/{review['id']}/hands/{hand}") for hand in review["reviewed"]}


def without_presence(state):
    """Who is present depends on the clock, and is not stored."""
    passing = ("present", "may_stand_in", "is_idle")
    seats = [{key: value for key, value in seat.items() if key not in passing} for seat in state["seats"]]
    return state | {"seats": seats}


def game_answers(game):
    """Returns every view of a game, and how its hand ends, or else its next, when it is played on."""
    seats = [*range(game.variant.seats), None]
    answers = {"views": [game.view(seat).as_dict() for seat in seats]}
    if game.turn is None and not game.is_over:
        game = game.deal(random.Random(1))
    while game.legal_moves:
        game = game.after(min(game.legal_moves, key=str))
    return answers | {"played on": game.view(None).as_dict()}


def score_pad_answers(pad, entry):
    """Returns the sheet of a `ScorePad`: as it is, with that entry added, and without its first hand."""
    return [
        {
            "arithmetic": [list(row.score.arithmetic) for row in each.rows],
            "scores": list(each.scores),
            "next_dealer": each.next_dealer,
        }
        for each in (pad, pad.after(**entry), pad.without(0))
    ]
