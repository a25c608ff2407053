"""Tables and pads made through the API, and the tickets that a browser would hold for them."""

import json
import time

from seeded_server import Server


def home_server(tmp_path_factory):
    """Yields a server on plain HTTP, which tests can share since each makes tables of its own."""
    options = "--public-url", "http://table.test:{port}", "--stand-in-after", "1"
    running = Server(tmp_path_factory.mktemp("games"), *options)
    running.url = f"http://table.test:{running.port}"
    yield running
    running.kill()


def new_table(server, *names):
    """Returns one hand of Two-player Whist, and each seat's ticket."""
    body = {"game": "german", "seats": ["human"] * 2, "rules": {"hands": 1}}
    table = server.api.post("/tables", json=body).json()["id"]
    return table, {
        seat: {**server.api.post(f"/tables/{table}/seats/{seat}", json={"name": name}).json(), "seat": seat}
        for seat, name in enumerate(names)
    }


def finish(server, table, tickets):
    """Plays the game out for the seats that have tickets, and has a bot stand in for any other."""
    keys = {seat: {"Authorization": f"Bearer {ticket['token']}"} for seat, ticket in tickets.items()}
    url, anyone = f"/tables/{table}", next(iter(keys.values()))
    for step in range(3000):
        state = server.api.get(url).json()
        if state["is_over"]:
            return
        turn = state["turn"]
        if turn in keys:
            state = server.api.get(url, headers=keys[turn]).json()
            move = {"id": str(step), "version": state["version"], "move": state["legal_moves"][0]}
            server.api.post(f"{url}/moves", json=move, headers=keys[turn]).raise_for_status()
        elif state["seats"][turn]["may_stand_in"]:
            server.api.post(f"{url}/seats/{turn}/stand-in", headers=anyone).raise_for_status()
        else:
            time.sleep(0.02)
    raise AssertionError("The table is stuck.")


def new_pad(server):
    made = server.api.post("/pads", json={"game": "german", "names": ["Cy", "Di"]}).json()
    return made["id"], {"token": made["token"]}


def give(visitor, **values):
    """Stores values in the visitor's browser, from a page where the client does not run."""
    visitor.page.goto(f"{visitor.url}/notices.txt")
    visitor.page.evaluate(
        "values => values.forEach(([key, text]) => localStorage.setItem(key, text))",
        [(f"oddtrick.{key}", json.dumps(value)) for key, value in values.items()],
    )


def stored(visitor, key):
    return visitor.page.evaluate("key => JSON.parse(localStorage.getItem(key) ?? '{}')", f"oddtrick.{key}")
