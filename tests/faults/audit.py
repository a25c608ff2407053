"""What must be true of a table after any faults, judged from the database's rows and all that was sent."""

import json

import psycopg
from psycopg.rows import namedtuple_row
from server.test_secrecy import cards_in, knowledge

import oddtrick
from oddtrick.tables.tokens import digest


def stored(database, table_id):
    """The rows of its changes, and the game at each version."""
    with psycopg.connect(database, row_factory=namedtuple_row) as connection:
        setup = connection.execute("SELECT * FROM tables WHERE id = %s", [table_id]).fetchone()
        query = "SELECT * FROM changes WHERE table_id = %s ORDER BY version"
        rows = connection.execute(query, [table_id]).fetchall()
    games = [oddtrick.new_game(setup.game, setup.dealer, **setup.rules)]
    for row in rows:
        game = games[-1]
        for move in row.data.get("moves", ()):
            assert game.turn == row.seat
            game = game.after(move)
        games.append(game.deal(**row.data["deal"]) if "deal" in row.data else game)
    return rows, games


def check_table(table, server):
    rows, games = stored(server.database, table.id)
    assert [row.version for row in rows] == list(range(1, len(rows) + 1))
    assert games[-1].is_over
    _check_moves(table, rows)
    record = server.get(f"/tables/{table.id}/record")
    assert oddtrick.loads(json.dumps(record)) == games[-1]
    known = knowledge(record)
    for viewer in table.viewers:
        assert viewer.socket_version == len(rows)
        for text in viewer.received:
            _check_state(text, viewer.seat, games, known)
            assert not any(token in text for token in table.tokens.values())


def _check_moves(table, rows):
    by_people = [row for row in rows if row.seat in table.tokens and row.kind in ("move", "ready")]
    acknowledged = {(seat, digest(name)): sent for (seat, name), sent in table.acknowledged.items()}
    assert sorted((row.seat, row.command) for row in by_people) == sorted(acknowledged)
    for row in by_people:
        version, move = acknowledged[row.seat, row.command]
        if row.kind == "ready":
            assert move == "ready"
        else:
            assert (row.version, row.data["moves"]) == (version + 1, [move])


def _check_state(text, seat, games, known):
    state = json.loads(text)
    view = state["view"]
    if view["turn"] is not None:  # a finished hand is open to all
        assert cards_in(text) <= known[view["hand_number"], len(view["moves"]), seat]
    # Nobody was shown a move or a deal that was then lost.
    assert view == json.loads(json.dumps(games[state["version"]].view(seat).as_dict()))


def check_log(log, secrets):
    assert "Traceback" not in log, log
    assert not cards_in(log)
    assert not any(secret in log for secret in secrets)
