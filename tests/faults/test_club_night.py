"""Many tables are played to the end through two servers, while everything that can fail does."""

import asyncio
import math
import random

import pytest
from awkward import EFFORT
from faults import audit
from faults.players import Network, Table
from faults.servers import PATIENCE, Server
from playouts import GAMES

from oddtrick import VARIANTS

WITH_BOTS = ["human", "medium", "easy", "human"]
FEW_TABLES = [("whist", WITH_BOTS), ("bid", WITH_BOTS), ("widow", ["human"] * 3)]
MANY_TABLES = min(EFFORT, 5) * [
    *((game, WITH_BOTS[: VARIANTS[game].seats]) for game in GAMES),
    ("widow", ["human"] * 3),
    ("bid", ["human"] * 4),
]
# A person has at least 26 moves in two hands, and a round has six spells.
HANDS_A_ROUND, MOVES_A_SPELL = 2, 4


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not (result := condition()):
            await asyncio.sleep(0.01)
    return result


class Night:
    """Play comes in spells, each with one fault. They go by moves made, and never by the clock."""

    def __init__(self, postgres, servers, tables, rounds):
        self.postgres, self.servers, self.rounds = postgres, servers, rounds
        self.network = Network(servers, random.Random(1))
        self.seen, self.tables = self.network.seen, []
        for game, seats in tables:
            made = self.network.any_server().table(game, seats, hands=HANDS_A_ROUND * rounds)
            self.tables.append(Table(self.network, *made))
        self.viewers = [viewer for table in self.tables for viewer in table.viewers]

    async def run(self):
        async with self.network.http, asyncio.TaskGroup() as tasks:
            listeners = [tasks.create_task(viewer.listen()) for viewer in self.viewers]
            players = [tasks.create_task(viewer.play()) for viewer in self.viewers]
            for _ in range(self.rounds):
                await self.round()
            for table in self.tables:
                table.allowance = math.inf
            while not all(player.done() for player in players):
                moves = self.seen["move"]
                await until(lambda before=moves: self.seen["move"] > before or all(p.done() for p in players))
            await until(lambda: all(viewer.socket for viewer in self.viewers))
            for table in self.tables:
                audit.check_table(table, self.network.any_server())
            for listener in listeners:
                listener.cancel()

    async def round(self):
        first, second = self.network.rng.sample(self.servers, 2)
        await self.restart_servers()
        await self.spell(self.cut_sockets())
        await self.spell(self.kill_while_a_bot_thinks(first, second))
        await self.restart_servers()
        await self.spell(self.cut_sockets())  # which spreads them over both servers again
        await self.spell(self.restart_database(self.postgres.crash))
        await self.spell(self.restart_database(self.postgres.stop))
        await self.spell(self.kill(second))

    async def spell(self, fault):
        """Every table must make its moves, so play goes on while a killed server stays dead."""
        await until(lambda: all(viewer.socket for viewer in self.viewers))
        for table in self.tables:
            table.allowance = MOVES_A_SPELL * len(table.tokens)
        await fault
        await until(lambda: all(table.is_at_rest for table in self.tables))

    async def restart_servers(self):
        for server in self.servers:
            if not server.address:
                await asyncio.to_thread(server.start)

    async def in_full_swing(self):
        moves = self.seen["move"]
        await until(lambda: self.seen["move"] > moves)

    async def cut_sockets(self):
        await self.in_full_swing()
        for viewer in self.viewers:
            if viewer.socket and self.network.rng.random() < 0.7:
                viewer.socket.transport.abort()
                self.seen["cut socket"] += 1

    async def kill(self, server):
        """Frozen first, so that it is sure to die with a request unanswered."""
        self.network.only = server
        await self.in_full_swing()
        while True:
            await until(lambda: self.network.under_way)
            server.freeze()
            await asyncio.sleep(0.1)
            if self.network.under_way:
                break
            server.thaw()
        self.network.only = None
        server.kill()

    async def kill_while_a_bot_thinks(self, victim, survivor):
        """No worker can answer, so a bot with a choice is still thinking when its server dies."""
        self.network.only = victim
        async with asyncio.timeout(PATIENCE):
            while True:
                for server in self.servers:
                    server.freeze_workers()
                await asyncio.sleep(0.1)
                if thinking := self.bots_with_a_choice():
                    break
        self.network.only = None
        victim.kill()
        self.seen["bot killed in thought"] += len(thinking & self.bots_with_a_choice())
        survivor.thaw()

    def bots_with_a_choice(self):
        found = set()
        for table in self.tables:
            rows, (*_, game) = audit.stored(self.servers[0].database, table.id)
            if game.turn not in table.tokens and len(game.legal_moves) > 1:
                found.add((table.id, len(rows)))
        return found

    async def restart_database(self, stop):
        await self.in_full_swing()
        refused = self.seen["503"]
        stop()  # not in a thread, or the spell's moves might all be made first
        await until(lambda: self.seen["503"] > refused)
        await asyncio.to_thread(self.postgres.start)


@pytest.mark.parametrize(
    ("tables", "rounds"),
    [
        pytest.param(FEW_TABLES, 1, id="short"),
        pytest.param(MANY_TABLES, EFFORT, id="long", marks=pytest.mark.slow),
    ],
)
def test_no_move_is_lost_or_doubled_and_no_card_is_shown(own_postgres, tables, rounds):
    database = own_postgres.new_database()
    with Server(database) as first, Server(database) as second:
        # Together, and on an empty database, so that both want to make its tables.
        for step in (Server.launch, Server.await_ready):
            step(first), step(second)
        night = Night(own_postgres, [first, second], tables, rounds)
        asyncio.run(night.run())
    print(dict(night.seen))
    for fault in (
        "503",
        "bot killed in thought",
        "cut socket",
        "delayed request",
        "lost socket",
        "repeated request",
        "rival move",
        "unanswered request",
    ):
        assert night.seen[fault], fault
    secrets = [secret for table in night.tables for secret in (table.id, *table.tokens.values())]
    assert "database" in first.log + second.log
    audit.check_log(first.log + second.log, [own_postgres.password, *secrets])
