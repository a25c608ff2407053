"""Clients that play at random over a bad network, sending each request and socket to any server."""

import asyncio
import json
from collections import Counter
from contextlib import suppress

import httpx
from faults.servers import PATIENCE
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidMessage

PAUSE = 0.1


class Network:
    def __init__(self, servers, rng):
        self.servers, self.rng = servers, rng
        self.only = None
        """A server that gets every request for now."""
        self.seen, self.under_way = Counter(), 0
        self.http = httpx.AsyncClient(trust_env=False, timeout=PATIENCE)

    def any_server(self):
        return self.rng.choice([server for server in self.servers if server.address])

    async def post(self, path, token, body):
        """Sends it until it is answered, as the page does."""
        while True:
            url = f"http://{(self.only or self.any_server()).address}/api{path}"
            self.under_way += 1
            try:
                answer = await self.http.post(url, json=body, headers={"Authorization": f"Bearer {token}"})
            except httpx.TransportError:
                self.seen["unanswered request"] += 1
            else:
                if answer.status_code != 503:
                    return answer
                self.seen["503"] += 1
            finally:
                self.under_way -= 1
            await asyncio.sleep(PAUSE)


class Table:
    def __init__(self, network, table_id, tokens):
        self.id, self.tokens = table_id, tokens
        self.viewers = [Viewer(network, self, seat) for seat in (*tokens, None)]
        self.allowance = 0
        """The moves that people may still make. It keeps games from ending before the faults do."""
        self.acknowledged = {}
        """By seat and id: the version that a move was made at, and the move."""

    @property
    def is_at_rest(self):
        return not any(viewer.is_moving for viewer in self.viewers) and any(
            viewer.has_turn and not self.allowance for viewer in self.viewers
        )


class Viewer:
    """Learns of its turn from its socket alone, so a state that never comes stops the game."""

    def __init__(self, network, table, seat):
        self.network, self.table, self.seat, self.token = network, table, seat, table.tokens.get(seat)
        self.state, self.socket, self.received = {"version": -1, "legal_moves": []}, None, []
        self.is_moving, self._done_with, self._delayed = False, None, None
        self.socket_version = None

    @property
    def has_turn(self):
        return bool(self.state["legal_moves"]) and self._position != self._done_with

    @property
    def _position(self):
        return self.state["view"]["hand_number"], len(self.state["view"]["moves"])

    async def listen(self):
        while True:
            url = f"ws://{self.network.any_server().address}/api/tables/{self.table.id}/live"
            with suppress(OSError, EOFError, ConnectionClosed, InvalidMessage):
                async with connect(url, proxy=None, ping_interval=None, open_timeout=PATIENCE) as socket:
                    await self._hear(socket)
            if self.socket:
                self.network.seen["lost socket"] += 1
            self.socket = self.socket_version = None
            await asyncio.sleep(PAUSE)

    async def _hear(self, socket):
        await socket.send(json.dumps({"token": self.token, "count": True}))
        async for text in socket:
            self.received.append(text)
            state = json.loads(text)
            assert state["version"] >= (self.socket_version or 0), "A socket went backwards."
            self.socket, self.socket_version = socket, state["version"]
            self.state = max(state, self.state, key=lambda known: known["version"])

    async def play(self):
        while not self.state.get("is_over"):
            if self.has_turn and self.table.allowance:
                self.table.allowance -= 1
                self.is_moving, self._done_with = True, self._position
                await self._move(self.state["version"], self.state["legal_moves"])
                self.is_moving = False
            else:
                await asyncio.sleep(0.02)

    async def _move(self, version, moves):
        rng, seen = self.network.rng, self.network.seen
        command = {"id": f"at {version}", "version": version, "move": rng.choice(moves)}
        mishap = rng.choice(["repeated request", "delayed request", "rival move", *[None] * 5])
        commands = [command]
        if mishap == "repeated request":
            commands.append(command)
        elif mishap == "rival move" and len(moves) > 1:  # from a second tab
            commands.append(command | {"id": f"rival at {version}", "move": rng.choice(moves)})
        statuses = await asyncio.gather(*map(self._send, commands))
        has_rival = commands[-1] is not command
        assert sorted(statuses) == ([200, 409] if has_rival else [200] * len(commands)), (commands, statuses)
        if len(commands) > 1:
            seen[mishap] += 1
        seen["move"] += 1
        if self._delayed:
            assert await self._send(self._delayed) == 200, self._delayed
            seen["delayed request"] += 1
        self._delayed = command if mishap == "delayed request" else None

    async def _send(self, command):
        answer = await self.network.post(f"/tables/{self.table.id}/moves", self.token, command)
        if answer.is_success:
            self.received.append(answer.text)
            self.table.acknowledged[self.seat, command["id"]] = command["version"], command["move"]
        return answer.status_code
