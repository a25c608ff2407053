"""Plays stored events through the service, for the tests of their files, sheets and seasons."""

import csv
import io
import random
from contextlib import suppress
from itertools import count

import pytest

from oddtrick.rules import OddtrickError
from oddtrick.services.events.paper_service import EventPaperService

PEOPLE = ["Ann", "Bob", "Cy", "Di", "José", "=1+1", "Gus", "Hal", "Ivy"]
PAIRS = ["Ace & Bea", "Cal & Dot", "Eli & Fay", "@Gil & Hope", "Ike & Jo"]
KINDS = {
    "whist drive": {"game": "whist", "movement": "progressive", "entrants": PEOPLE, "rounds": 6},
    "rotation": {"game": "whist", "movement": "rotation", "entrants": PEOPLE, "rules": {"hands": 2}},
    "whist pairs": {"game": "whist", "movement": "round-robin", "entrants": PAIRS, "playoff": 2},
    "bid drive": {"game": "bid", "movement": "partners", "entrants": PAIRS, "rounds": 6},
    "bid tournament": {"game": "bid", "movement": "round-robin", "entrants": PAIRS, "playoff": 4},
}
one_store = pytest.mark.parametrize("database", ["memory"], indirect=True)


def paper(club):
    return EventPaperService(club.events)


def lines_of(download):
    return list(csv.DictReader(io.StringIO(download.content.decode("utf-8-sig"))))


class StoredEvening:
    def __init__(self, club, created):
        self.club, self.id, self.token, self._ids = club, created["id"], created["token"], map(str, count())
        self.chosen = dict(created)

    async def state(self):
        return await self.club.events.state(self.id, self.token)

    async def act(self, kind, **fields):
        return await self.club.events.act(self.id, self.token, next(self._ids), {"kind": kind, **fields})

    async def file(self):
        return (await paper(self.club).file(self.id, self.token)).content

    async def copy(self):
        return StoredEvening(self.club, await paper(self.club).open_file(await self.file()))

    async def play_round(self, scores=(8, 5), **fields):
        state = await self.state()
        for table in [each for each in state["current"]["tables"] if not each["result"]]:
            await self.act(
                "result", round=state["round"], table=table["table"], scores=list(scores), **fields
            )

    async def muddle_through(self, seed):
        """Plays to the end with arrivals, leavers, penalties, corrections and undos. Yields each state."""
        draw, state = random.Random(seed), await self.state()
        while not state["is_over"]:
            kind, fields = _random_action(draw, state)
            with suppress(OddtrickError):  # not every movement takes every action
                state = await self.act(kind, **fields)
                yield state


async def begin(club, kind="whist drive", **plan):
    return StoredEvening(club, await club.events.create({**KINDS[kind], "seed": 1, **plan}))


def _random_action(draw, state):
    tricks, few = state["form"]["total_tricks"], draw.randrange(14 if state["rules"]["hands"] else 7)
    result = {"scores": draw.sample([tricks - few if tricks else 7, few], 2)}
    if state["form"]["has_bostons"]:
        result["bostons"] = [draw.randrange(2), 0]
    if draw.random() < 0.55:
        table = draw.choice([each["table"] for each in state["current"]["tables"] if not each["result"]])
        return "result", {"round": state["round"], "table": table, **result}
    who, name = draw.randrange(len(state["entrants"])), f"+New {draw.randrange(1000)}"
    earlier = {"round": draw.randrange(state["round"] + 1), "table": 0, **result}
    steps = [step["step"] for step in state["organiser"]["steps"]]
    return draw.choice(
        [
            *(
                ("correct", earlier),
                ("result", earlier),
                ("join", {"name": name}),
                ("leave", {"entrant": who}),
            ),
            ("substitute", {"entrant": who, "name": name}),
            ("adjust", {"entrants": [who], "points": draw.choice([-3, 2]), "reason": "-A revoke, “twice”"}),
            ("undo", {"step": draw.choice(steps or [0])}),
        ]
    )
