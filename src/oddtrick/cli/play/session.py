"""One sitting at the terminal: a game played until it ends or is put away."""

import signal
from dataclasses import dataclass
from pathlib import Path
from random import Random, SystemRandom

from oddtrick.bots import DEFAULT_SECONDS, bot
from oddtrick.cli.play.narrator import Narrator
from oddtrick.cli.play.prompt import Prompt, QuitError, UndoError
from oddtrick.cli.play.save_file import save_somewhere
from oddtrick.cli.terminal.screen import Screen
from oddtrick.cli.terminal.seating import Seating
from oddtrick.cli.terminal.shell import command_line
from oddtrick.cli.terminal.signals import ENDINGS, handling
from oddtrick.cli.terminal.streams import OutputClosedError, complain, program
from oddtrick.coach.take_back import taken_back
from oddtrick.rules import Game, IllegalMoveError, Move, View

YOUR_SEAT = 0


@dataclass(frozen=True)
class Settings:
    """What a record does not hold, and so the command that resumes it must."""

    bots: str
    seed: int | None
    watch: bool

    def chance(self, *occasion: object) -> Random:
        """A random source for one occasion, so that a seeded game goes on the same way after a break."""
        return SystemRandom() if self.seed is None else Random(repr((self.seed, *occasion)))

    def resume_command(self, path: Path) -> str:
        name = f"./{path}" if str(path).startswith(("-", "~")) else str(path)
        seed = [] if self.seed is None else ["--seed", str(self.seed)]
        words = ["play", "--resume", name, "--bots", self.bots, *seed, *["--watch"] * self.watch]
        return f"{program()} {command_line(*words)}"


class Sitting:
    def __init__(self, screen: Screen, game: Game, settings: Settings, path: Path | None) -> None:
        """`path` is a file that already holds `game`, and is to be kept up to date."""
        self.screen = screen
        self.game = self.saved = game
        self.settings = settings
        self.path = path
        self.is_practice = False
        self.seat = None if settings.watch else YOUR_SEAT
        self.narrator = Narrator(screen, Seating(game.variant, self.seat))
        self.prompt = Prompt(self.narrator)

    @property
    def view(self) -> View:
        return self.game.view(self.seat)

    def run(self) -> None:
        try:
            with handling(ENDINGS, signal.default_int_handler):
                self.play_out()
        except (QuitError, EOFError, KeyboardInterrupt):
            farewell = self.put_away()
            self.screen.verbatim(f"\n{farewell}")
        except (OutputClosedError, OSError):
            # `--watch | head` is only a glance, and should leave no file that nobody asked for.
            if self.path or not self.settings.watch:
                complain(self.put_away())
            raise
        else:
            if self.path:
                self.screen.verbatim(self.put_away())

    def put_away(self) -> str:
        """Save the game, and word the message that says so."""
        path = self.save()
        if self.game.is_over:
            return f"Saved to {path}."
        return f"Saved to {path}. To carry on:\n  {self.settings.resume_command(path)}"

    def play_out(self) -> None:
        self.narrator.introduce(self.view)
        self.screen.row("Bots", self.settings.bots)
        if self.seat is not None:
            self.screen.say("\nAt any prompt you can type hint, help, rules, last, score or quit.")
        if self.game.in_play and self.view.past_tricks:
            self.narrator.last_trick(self.view)
        while not self.game.is_over:
            try:
                self.play_hand()
                if self.path:
                    self.save()
                if self.seat is not None and self.screen.is_live and not self.game.is_over:
                    self.prompt.wait_for_next_hand(self.view)
            except UndoError as asked:
                self.take_back(asked.whole_hand)
        self.narrator.result(self.view)
        if self.is_practice:
            self.screen.say("This was a practice game, since a move was taken back.")

    def take_back(self, whole_hand: bool) -> None:
        try:
            earlier = taken_back(self.game, YOUR_SEAT)
            self.game = earlier.rewound(len(earlier.finished_hands)) if whole_hand else earlier
            self.is_practice = True
            self.screen.say("Taken back. This game is now practice.")
        except IllegalMoveError as error:
            self.screen.say(str(error), "yellow")

    def play_hand(self) -> None:
        if self.game.turn is None:
            self.game = self.game.deal(self.settings.chance("deal", len(self.game.finished_hands)))
            self.narrator.dealt(self.view)
        while self.game.turn is not None:
            for move in self.next_moves():
                before = self.view
                self.game = self.game.after(move)
                self.narrator.moved(before, self.view)

    def next_moves(self) -> tuple[Move, ...]:
        view = self.game.view(self.game.turn)
        if view.seat == self.seat:
            return self.prompt.choose(self.game, view)
        seed = self.settings.chance("move", view.hand_number, len(view.history)).getrandbits(64)
        # A seeded game must repeat, so there the expert goes by work and not by the clock.
        seconds = DEFAULT_SECONDS if self.settings.seed is None else None
        return (bot(self.settings.bots, seed, seconds).choose(view),)

    def save(self) -> Path:
        if self.path is None or self.game is not self.saved:
            # An impatient second Ctrl-C must not cut the save short.
            with handling(ENDINGS, signal.SIG_IGN):
                self.path, self.saved = save_somewhere(self.game, self.path), self.game
        return self.path
