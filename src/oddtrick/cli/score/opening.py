"""Opens the database, and in it a new pad, an earlier one, or the list of them."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from oddtrick.cli.data_folder import default_database
from oddtrick.cli.score.csv_file import CsvFile
from oddtrick.cli.score.listing import csv_files, own_pads, remember_csv_file, remember_pad, show_pads
from oddtrick.cli.score.session import PadSession
from oddtrick.cli.terminal.screen import Screen
from oddtrick.cli.terminal.shell import oddtrick_command
from oddtrick.rules.wording import counted, quote
from oddtrick.services.pads.service import PadService
from oddtrick.services.pads.state import PadState
from oddtrick.storage.database import Database, DatabaseThreads
from oddtrick.storage.pad_store import SqlPadStore
from oddtrick.tables.errors import NotFoundError


class TerminalPads:
    def __init__(self, screen: Screen, runner: asyncio.Runner, sql: DatabaseThreads) -> None:
        self.screen, self.runner, self.store = screen, runner, SqlPadStore(sql)
        self.pads = PadService(self.store, sql)

    def begin(
        self, game: str, names: Sequence[str], rules: Mapping[str, object], csv_to: Path | None
    ) -> None:
        # The file is looked at first, so that a refusal leaves no empty pad behind.
        csv_file = CsvFile(csv_to, is_own=lambda _: False) if csv_to else None
        pad_id = self.runner.run(self.pads.create(game, names, 0, rules))["id"]
        self._keep(self._state(pad_id), csv_file)

    def resume(self, pad_id: str, csv_to: Path | None) -> None:
        try:
            pad = self._state(pad_id)
        except NotFoundError:
            advice = f"To see yours, run: {oddtrick_command('score', '--list')}"
            raise NotFoundError(f"There is no score pad {quote(pad_id)}.", advice) from None

        def is_own(content: bytes) -> bool:
            return self.runner.run(self.pads.wrote(pad_id, content))

        if csv_to is None and (earlier := csv_files().get(pad_id)):
            self.screen.warn(f"Without --csv, this pad is no longer written to {earlier}.")
        self._keep(pad, CsvFile(csv_to, is_own) if csv_to else None)

    def show_list(self, is_everyones: bool) -> None:
        stored = self.runner.run(self.store.by_last_change())
        own = set() if is_everyones else own_pads()
        shown = [pad for pad in stored if is_everyones or pad.id in own]
        show_pads(self.screen, shown, self._state)
        if not shown:
            self.screen.say(f"You have no score pads yet. To begin one, run: {oddtrick_command('score')}")
        if others := len(stored) - len(shown):
            self.screen.say(
                f"\nThe database has {counted(others, 'other pad')}, from browsers, other users or an "
                "earlier release. Add --all to list those too."
            )

    def _state(self, pad_id: str) -> PadState:
        return self.runner.run(self.pads.state(pad_id))

    def _keep(self, pad: PadState, csv_file: CsvFile | None) -> None:
        try:
            remember_pad(pad["id"])
        except OSError as error:
            self.screen.warn(f"Only --list --all will show this pad. {error.filename}: {error.strerror}.")
        if csv_file:
            # The session prints the whole command in any case.
            with suppress(OSError):
                remember_csv_file(pad["id"], csv_file.path)
        PadSession(self.screen, self.runner, self.pads, pad, csv_file).run()


@contextmanager
def terminal_pads(screen: Screen) -> Iterator[TerminalPads]:
    with closing(Database(default_database())) as database, asyncio.Runner() as runner:
        yield TerminalPads(screen, runner, DatabaseThreads(database, 1, "pad"))
