"""Asks a server for all that it will say about a table, a pad or a review, without changing any of them."""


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
    passing = ("present", "may_stand_in")
    seats = [{key: value for key, value in seat.items() if key not in passing} for seat in state["seats"]]
    return state | {"seats": seats}
