"""One sitting with a score pad at the terminal."""

import re
import uuid
from pathlib import Path

from oddtrick.cli.play.prompt import QuitError
from oddtrick.cli.score.prompts import Asking
from oddtrick.cli.terminal.menu import QUIT_WORDS
from oddtrick.cli.terminal.screen import Screen
from oddtrick.cli.terminal.streams import printable, program
from oddtrick.rules import OddtrickError
from oddtrick.rules.spelling import tidy
from oddtrick.rules.wording import counted, listed, signed
from oddtrick.tables.pad_state import pad_csv
from oddtrick.tables.pads import Action, PadChange, PadKeeper

HELP = "At any prompt you can type sheet, fix 2 or remove 2 (for hand 2), undo, help or quit."
_COMMAND = re.compile(r"(undo)|(fix|correct|remove) (?:hand )?(\d{1,4})")


class CommandError(Exception):
    """The answer was a command, so the hand that was being entered is put aside."""


class PadSitting:
    def __init__(self, screen: Screen, keeper: PadKeeper, pad_id: str, csv_to: Path | None) -> None:
        self.screen, self.keeper, self.csv_to = screen, keeper, csv_to
        self.kept = keeper.find(pad_id)

    def run(self) -> None:
        self.export()
        self.screen.heading(f"{self.kept.pad.sheet.variant.title} score pad")
        self.screen.row("Sides", " against ".join(self.kept.side_names))
        self.screen.say(HELP)
        self.show_sheet()
        command: tuple[str, ...] = ()
        try:
            while True:
                try:
                    self.obey(*command) if command else self.next_hand()
                    command = ()
                except CommandError as typed:
                    command = typed.args
        except (QuitError, EOFError, KeyboardInterrupt):
            self.screen.verbatim(
                f"\nThe pad is kept. To open it again:\n  {program()} score --resume {self.kept.setup.id}"
            )

    def next_hand(self) -> None:
        pad, names = self.kept.pad, self.kept.setup.names
        if pad.is_over:
            winners = listed((self.kept.side_names[side] for side in pad.winners), "and")
            self.screen.say(
                f"Game over: {'a tie between' if pad.winners[1:] else 'won by'} {winners}.", "bold"
            )
            while self.ask("Enter to finish", ""):
                self.screen.say(HELP)
            raise QuitError
        number = len(pad.rows)
        self.screen.heading(printable(f"Hand {number + 1}: {names[pad.next_dealer]} deals"), "bold cyan")
        if trump := pad.sheet.variant.known_trump(pad.sheet.rules, number):
            self.screen.row("Trump", trump)
        self.enter(Action.ADD, number)
        self.show_hand(number)
        self.show_totals()

    def obey(self, word: str, hand: str = "") -> None:
        if hand and not 1 <= int(hand) <= len(self.kept.pad.outcomes):
            self.warn(f"There is no hand {hand}. The pad has {counted(len(self.kept.pad.outcomes), 'hand')}.")
            return
        if word in ("fix", "correct"):
            self.screen.heading(f"Correcting hand {hand}")
            self.enter(Action.CORRECT, int(hand) - 1)
        else:
            self.store(PadChange(Action(word), int(hand) - 1 if hand else None))
        self.show_sheet()

    def enter(self, action: Action, number: int) -> None:
        asking = Asking(self.kept, number, self.ask, self.warn)
        while not self.store(PadChange(action, number if action is Action.CORRECT else None, asking.entry())):
            pass

    def store(self, change: PadChange) -> bool:
        try:
            self.kept = self.keeper.change(self.kept.setup.id, uuid.uuid4().hex, change)
        except OddtrickError as error:
            self.warn(str(error))
            return False
        self.export()
        return True

    def export(self) -> None:
        if self.csv_to:
            self.csv_to.write_bytes(pad_csv(self.kept))

    def ask(self, question: str, usual: str) -> str:
        while True:
            answer = self.screen.ask(printable(f"{question}{f' (Enter for {usual})' if usual else ''}> "))
            word = tidy(answer)
            if word in QUIT_WORDS:
                raise QuitError
            if command := _COMMAND.fullmatch(word):
                raise CommandError(*filter(None, command.groups()))
            if word in ("sheet", "score"):
                self.show_sheet()
            elif word in ("help", "?", "fix", "correct", "remove"):
                self.screen.say(HELP)
            else:
                return answer or usual

    def warn(self, message: str) -> None:
        self.screen.say(message, "yellow")

    def show_sheet(self) -> None:
        pad = self.kept.pad
        for number in range(len(pad.rows)):
            self.show_hand(number)
        for number in range(len(pad.rows), len(pad.outcomes)):
            self.screen.row(f"Hand {number + 1}", "not counted, as the game was over")
        self.show_totals()

    def show_hand(self, number: int) -> None:
        lines = zip(self.kept.side_names, self.kept.pad.rows[number].score.arithmetic, strict=True)
        for side, (name, line) in enumerate(lines):
            self.screen.row("" if side else f"Hand {number + 1}", f"{name}: {line}")

    def show_totals(self) -> None:
        totals = zip(self.kept.side_names, self.kept.pad.scores, strict=True)
        self.screen.row("Total", "   ".join(f"{name} {signed(total)}" for name, total in totals))
