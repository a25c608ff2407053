"""Keeps a score pad at the terminal, until the game ends or the player quits."""

import asyncio
import re
import uuid
from pathlib import Path

from oddtrick.cli.score.prompts import EntryPrompts
from oddtrick.cli.terminal.screen import QUIT_WORDS, QuitError, Screen
from oddtrick.cli.terminal.shell import oddtrick_command
from oddtrick.rules import OddtrickError, variant_named
from oddtrick.rules.spelling import tidy
from oddtrick.rules.wording import counted, listed, signed
from oddtrick.services.pads.pad import Action, PadChange
from oddtrick.services.pads.service import PadService
from oddtrick.services.pads.state import HandTerms, PadState

HELP = "At any prompt you can type sheet, fix 2 or remove 2 (for hand 2), undo, help or quit."
_COMMAND = re.compile(r"(undo)|(fix|correct|remove) (?:hand )?(\d{1,4})")


class CommandError(Exception):
    """The answer was a command, so the hand that was being entered is put aside."""


class PadSession:
    def __init__(
        self, screen: Screen, runner: asyncio.Runner, pads: PadService, pad_id: str, csv_to: Path | None
    ) -> None:
        self.screen, self.wait_for, self.pads, self.csv_to = screen, runner.run, pads, csv_to
        self.pad: PadState = self.wait_for(pads.state(pad_id))

    def run(self) -> None:
        self.export()
        self.screen.heading(f"{variant_named(self.pad['game']).title} score pad")
        self.screen.row("Sides", " against ".join(self.pad["sides"]))
        self.screen.say(HELP)
        self.show_sheet()
        command: tuple[str, ...] = ()
        try:
            while True:
                try:
                    self.run_command(*command) if command else self.next_hand()
                    command = ()
                except CommandError as typed:
                    command = typed.args
        except (QuitError, EOFError, KeyboardInterrupt):
            resume = oddtrick_command("score", "--resume", self.pad["id"])
            self.screen.say_unwrapped(f"\nThe pad is kept. To open it again:\n  {resume}")

    def next_hand(self) -> None:
        pad, terms, number = self.pad, self.pad["next"], len(self.pad["hands"])
        if terms is None:
            winners = listed((pad["sides"][side] for side in pad["winners"]), "and")
            self.screen.say(
                f"Game over: {'a tie between' if pad['winners'][1:] else 'won by'} {winners}.", "bold"
            )
            while self.ask("Enter to finish", ""):
                self.screen.say(HELP)
            raise QuitError
        self.screen.heading(f"Hand {number + 1}: {pad['names'][terms['dealer']]} deals", "bold cyan")
        if terms["trump"]:
            self.screen.row("Trump", terms["trump"])
        self.enter(Action.ADD, None, terms)
        self.show_hand(number)
        self.show_totals()

    def run_command(self, word: str, hand: str = "") -> None:
        hands = self.pad["hands"]
        if hand and not 1 <= int(hand) <= len(hands):
            self.screen.warn(f"There is no hand {hand}. The pad has {counted(len(hands), 'hand')}.")
            return
        if word in ("fix", "correct"):
            self.screen.heading(f"Correcting hand {hand}")
            self.enter(Action.CORRECT, int(hand) - 1, hands[int(hand) - 1])
        else:
            self.store(PadChange(Action(word), int(hand) - 1 if hand else None))
        self.show_sheet()

    def enter(self, action: Action, hand: int | None, terms: HandTerms) -> None:
        prompts = EntryPrompts(self.pad, terms, self.ask, self.screen.warn)
        while not self.store(PadChange(action, hand, prompts.ask_all())):
            pass

    def store(self, change: PadChange) -> bool:
        try:
            self.pad = self.wait_for(self.pads.change(self.pad["id"], uuid.uuid4().hex, change))
        except OddtrickError as error:
            self.screen.warn(str(error))
            return False
        self.export()
        return True

    def export(self) -> None:
        if self.csv_to:
            self.csv_to.write_bytes(self.wait_for(self.pads.csv(self.pad["id"])).content)

    def ask(self, question: str, default: str) -> str:
        while True:
            answer = self.screen.ask(f"{question}{f' (Enter for {default})' if default else ''}> ")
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
                return answer or default

    def show_sheet(self) -> None:
        for number in range(len(self.pad["hands"])):
            self.show_hand(number)
        self.show_totals()

    def show_hand(self, number: int) -> None:
        if (lines := self.pad["hands"][number].get("arithmetic")) is None:
            text = "not counted, as the game was over"
        else:
            text = "\n".join(f"{name}: {line}" for name, line in zip(self.pad["sides"], lines, strict=True))
        self.screen.row(f"Hand {number + 1}", text)

    def show_totals(self) -> None:
        totals = zip(self.pad["sides"], self.pad["scores"], strict=True)
        self.screen.row("Total", "   ".join(f"{name} {signed(total)}" for name, total in totals))
