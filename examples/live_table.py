"""The bot in my_bot.py takes a seat at a live table. With `oddtrick serve --port 8000` running:

python live_table.py http://127.0.0.1:8000            opens a table against a built-in bot
python live_table.py http://127.0.0.1:8000/t/ID       takes a free seat at the table with that link
"""

import json
import sys
import time
import uuid
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

from my_bot import MyBot

import oddtrick


def call(url: str, token: str | None = None, **body: object) -> Any:
    """A POST if there is a body, and otherwise a GET."""
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    with urlopen(Request(url, json.dumps(body).encode() if body else None, headers), timeout=30) as answer:
        return json.load(answer)


def play(link: str) -> None:
    server, _, table_id = link.rstrip("/").partition("/t/")
    if not table_id:
        table_id = call(f"{server}/api/tables", game="german", seats=["human", "easy"], rules={"hands": 2})[
            "id"
        ]
    table = f"{server}/api/tables/{table_id}"
    free = [number for number, seat in enumerate(call(table)["seats"]) if not seat["taken"]]
    if not free:
        sys.exit("That table has no free seat.")
    token = call(f"{table}/seats/{free[0]}", name="MyBot")["token"]
    print(f"MyBot has seat {free[0]}. Watch at {server}/t/{table_id}")

    bot = MyBot()
    while not (state := call(table, token))["is_over"]:
        if not state["legal_moves"]:
            time.sleep(0.05)
            continue
        between_hands = state["legal_moves"] == ["ready"]
        move = "ready" if between_hands else bot.choose(oddtrick.View.from_dict(state["view"]))
        try:
            call(f"{table}/moves", token, id=uuid.uuid4().hex, version=state["version"], move=move)
        except HTTPError as refusal:
            if refusal.code != 409:  # 409: the table changed meanwhile, so look again
                raise
    print("Final scores:", state["scores"])


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].startswith("http"):
        sys.exit(__doc__)
    try:
        play(sys.argv[1])
    except HTTPError as refusal:
        sys.exit(f"The server refused: {refusal.read().decode()}")
    except URLError as error:
        sys.exit(f"No server answers at {sys.argv[1]}: {error.reason}")
