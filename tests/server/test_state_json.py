import json
from random import Random

import pytest
from playouts import GAMES

from oddtrick import VARIANTS
from oddtrick.server.answers import to_json
from oddtrick.tables import commands, lobby
from oddtrick.tables.seats import PresenceStatus
from oddtrick.tables.state import Snapshot
from oddtrick.tables.table import Table


@pytest.mark.parametrize("name", GAMES)
def test_a_state_as_sent_has_the_view_as_the_library_writes_it(name, monkeypatch):
    monkeypatch.setattr("random.SystemRandom", lambda: Random(2))
    seats, rng = VARIANTS[name].seats, Random(1)
    table = Table.begin(commands.set_up(name, ["human"] * seats, {"hands": 2}, ""))
    for seat in range(seats):
        table = table.after(lobby.sit(table, seat, "Zoë", None)[1])
    while not table.game.is_over:
        move = rng.choice(table.game.legal_moves or [commands.READY])
        table = table.after(commands.move(table, table.waiting_for[0], table.version, move))
        for seat in None, *range(seats):
            sent = json.loads(
                to_json(Snapshot.of(table, (PresenceStatus.PRESENT,) * seats).state(seat, True))
            )
            assert sent["view"] == table.game.view(seat).as_dict()
