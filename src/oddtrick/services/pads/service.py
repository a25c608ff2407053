"""Everything that can be done with a score pad. Each request reads the store."""

import asyncio
import secrets
from collections.abc import Mapping, Sequence
from typing import TypedDict
from weakref import WeakValueDictionary

from oddtrick.rules import SetupError, variant_named
from oddtrick.services.change_log import ChangeLog, ChangeStore
from oddtrick.services.download import Download
from oddtrick.services.executor import Executor, with_deadline
from oddtrick.services.pads.pad import Pad, PadChange, PadSetup
from oddtrick.services.pads.spreadsheet import pad_csv
from oddtrick.services.pads.state import PadState, pad_state
from oddtrick.tables import tokens
from oddtrick.tables.errors import ConflictError, TokenError
from oddtrick.tables.seats import read_name


class CreatedPad(TypedDict):
    """Anyone with the id can watch the pad, and the token changes it."""

    id: str
    token: str


class PadService:
    def __init__(self, store: ChangeStore[Pad, PadChange], executor: Executor) -> None:
        self._store, self._executor = store, executor
        self._log = ChangeLog(store, executor, "score pad")
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(
        self, game: str, names: Sequence[str], dealer: int, rules: Mapping[str, object]
    ) -> CreatedPad:
        variant, token = variant_named(game), tokens.new_token()
        if len(names) != variant.seats:
            raise SetupError(f"{variant.title} has {variant.seats} players, not {len(names)}.")
        first, chosen = variant.check_seat("The dealer", dealer), dict(variant.rules(rules))
        named = list(map(read_name, names))
        setup = PadSetup(secrets.token_hex(16), variant.name, chosen, first, named, tokens.digest(token))
        await self._store.create(Pad(setup))
        return {"id": setup.id, "token": token}

    async def state(self, pad_id: str) -> PadState:
        pad, _ = await self._log.load(pad_id)
        return await self._executor.run(pad_state, pad)

    async def csv(self, pad_id: str) -> Download:
        pad, _ = await self._log.load(pad_id)
        content = await self._executor.run(pad_csv, pad)
        return Download(f"oddtrick-{pad.setup.game}-score.csv", "text/csv", content)

    async def check_token(self, pad_id: str, token: str | None) -> None:
        if not tokens.matches(token, (await self._log.initial(pad_id)).setup.token_hash):
            raise TokenError("Only the browser that began this pad can change it.")

    async def change(
        self, pad_id: str, command_id: str, change: PadChange, version: int | None = None
    ) -> PadState:
        """A repeated id has no second effect. With a `version`, the pad must not have changed since."""
        change = change._replace(command=tokens.digest(command_id))

        async def attempt() -> Pad:
            # The lock leaves only other servers to race with.
            async with self._locks.setdefault(pad_id, asyncio.Lock()):
                pad, earlier = await self._log.load(pad_id)
                if any(each.command == change.command for each in earlier):
                    return pad
                if version not in (None, pad.version):
                    raise ConflictError(
                        "The pad has changed since you saw it. Look again, then make your change."
                    )
                await self._executor.run(pad.check, change)
                return await self._log.append(pad, change)

        return await self._executor.run(pad_state, await with_deadline(self._log.retry_lost_races(attempt)))
