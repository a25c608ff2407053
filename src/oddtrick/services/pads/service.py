"""Everything that can be done with a score pad. Each request reads what is new in the store."""

import asyncio
import secrets
from collections.abc import Mapping, Sequence
from typing import TypedDict
from weakref import WeakValueDictionary

from oddtrick.rules import SetupError, variant_named
from oddtrick.rules.player_names import read_name
from oddtrick.services.change_log import ChangeLog, ChangeStore
from oddtrick.services.download import Download
from oddtrick.services.executor import Executor, with_deadline
from oddtrick.services.pads.pad import MOST_CHANGES, Pad, PadSetup, check_player_count
from oddtrick.services.pads.spreadsheet import is_earlier_csv, pad_csv
from oddtrick.services.pads.state import PadState, pad_state
from oddtrick.services.pads.steps import PadChange
from oddtrick.services.recent_values import RecentValues
from oddtrick.tables import tokens
from oddtrick.tables.errors import ConflictError, TokenError


class CreatedPad(TypedDict):
    """Anyone with the id can watch the pad, and the token changes it."""

    id: str
    token: str


class PadService:
    def __init__(self, store: ChangeStore[Pad, PadChange], executor: Executor) -> None:
        self._store, self._executor = store, executor
        self._log = ChangeLog(store, executor, "score pad", verify=_verify)
        self._recent = RecentValues(self._log)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(
        self, game: str, names: Sequence[str], dealer: int, rules: Mapping[str, object]
    ) -> CreatedPad:
        variant, token = variant_named(game), tokens.new_token()
        check_player_count(variant, len(names))
        first, chosen = variant.check_seat("The dealer", dealer), dict(variant.rules(rules))
        named = list(map(read_name, names))
        setup = PadSetup(secrets.token_hex(16), variant.name, chosen, first, named, tokens.digest(token))
        await self._store.create(Pad(setup))
        return {"id": setup.id, "token": token}

    async def state(self, pad_id: str) -> PadState:
        pad, _ = await self._recent.load(pad_id)
        return await self._executor.run(pad_state, pad)

    async def csv(self, pad_id: str, waiting: int = 0) -> Download:
        if not 0 <= waiting <= MOST_CHANGES:
            raise SetupError(f"The number of changes that are waiting must be from 0 to {MOST_CHANGES:,}.")
        pad, _ = await self._recent.load(pad_id)
        content = await self._executor.run(pad_csv, pad, waiting)
        return Download(f"oddtrick-{pad.setup.game}-score.csv", "text/csv", content)

    async def wrote(self, pad_id: str, content: bytes) -> bool:
        """Returns whether the content is the pad's own CSV, as it is or as it once was."""
        pad, changes = await self._recent.load(pad_id)
        return await self._executor.run(is_earlier_csv, content, Pad(pad.setup), changes)

    async def check_token(self, pad_id: str, token: str | None) -> None:
        if not tokens.matches(token, (await self._log.initial(pad_id)).setup.token_hash):
            raise TokenError("Only the browser that began this pad can change it.")

    async def change(
        self,
        pad_id: str,
        command_id: str,
        change: PadChange,
        version: int | None = None,
        game_number: int | None = None,
    ) -> PadState:
        """A repeated id has no second effect. A `version` or `game_number` must still be the latest."""
        if change.names is not None:
            change = change._replace(names=list(map(read_name, change.names)))
        change = change._replace(command=tokens.digest(command_id))

        async def attempt() -> Pad:
            # The lock leaves only other servers to race with.
            async with self._locks.setdefault(pad_id, asyncio.Lock()):
                pad, earlier = await self._recent.load(pad_id)
                if any(each.command == change.command for each in earlier):
                    return pad
                if game_number not in (None, pad.game_number):
                    raise ConflictError(
                        f"That was entered for another game. The pad is now on game {pad.game_number + 1}."
                    )
                if version not in (None, pad.version):
                    raise ConflictError(
                        "The pad has changed since you saw it. Look again, then make your change."
                    )
                await self._executor.run(pad.check, change)
                return await self._log.append(pad, change)

        return await self._executor.run(pad_state, await with_deadline(self._log.retry_lost_races(attempt)))


def _verify(pad: Pad) -> None:
    """Raises an error if a pad that was read from the store is unsound."""
    for names in pad.setup.names, pad.names:
        check_player_count(pad.variant, len(list(map(read_name, names))))
    pad_state(pad)
