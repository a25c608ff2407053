"""Plays one exercise at the prompt: the position, the player's moves, the replies and the verdict."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches

from rich.text import Text

from oddtrick.cli.play.display import GameDisplay
from oddtrick.cli.play.hints import show_count
from oddtrick.cli.play.move_input import read_answer
from oddtrick.cli.play.prompt import check_legal
from oddtrick.cli.terminal.cards import hand_text
from oddtrick.cli.terminal.rulebook import show_rules
from oddtrick.cli.terminal.screen import QUIT_WORDS, QuitError, Screen
from oddtrick.cli.terminal.seat_names import COMPASS, SeatNames
from oddtrick.coach.exercise import Exercise
from oddtrick.coach.puzzles import Puzzle, clues
from oddtrick.coach.puzzles.clues import NO_BREAK
from oddtrick.rules import Card, IllegalMoveError, Move, NotationError, View
from oddtrick.rules.spelling import tidy
from oddtrick.rules.wording import signed

COMMANDS = {
    "hint": "the idea to look for",
    "show": "the answer, which counts as a miss",
    "retry": "start this one again",
    "skip": "go on to another",
    "count": "trumps out, the best cards left, and voids",
    "rules": "how to play this game",
    "quit": "leave",
}
_SAME_AS = {
    "?": "help",
    "again": "retry",
    "undo": "retry",
    "next": "skip",
    "answer": "show",
    "solution": "show",
}
_AFTERWARDS = {"": "skip", "y": "skip", "yes": "skip", "n": "quit", "no": "quit", "q": "quit", "r": "retry"}


def suggestion(answer: str) -> str | None:
    """Asks after the command that a slip of the fingers may have been."""
    meant = get_close_matches(answer[:20], [*COMMANDS, "help"], n=1, cutoff=0.7)
    return f"Did you mean {meant[0]}?" if meant else None


class FromYourPlace(SeatNames):
    """Names the seats as the coach does, with West on the reader's left whatever the reader's number."""

    def place(self, seat: int) -> int:
        return (seat - (self.you or 0)) % self.variant.seats

    def name(self, seat: int) -> str:
        return "You" if seat == self.you else COMPASS[self.variant.seats][self.place(seat)]

    def members(self, side: int) -> list[int]:
        return sorted(super().members(side), key=self.place)


class Attempt:
    """`report` is told of the first result only: solved, missed or, with `None`, skipped."""

    def __init__(
        self, screen: Screen, exercise: Exercise, hint: str, report: Callable[[bool | None], None]
    ) -> None:
        assert exercise.game.turn is not None
        self.screen, self.exercise, self.hint = screen, exercise, hint
        self.report: Callable[[bool | None], None] | None = report
        self.game, self.seat = exercise.game, exercise.game.turn
        self.display = GameDisplay(screen, FromYourPlace(self.game.variant, self.seat))

    def run(self) -> None:
        """Returns when the player wants the next exercise."""
        command = "retry"
        while command != "skip":
            self.game = self.exercise.game
            if command == "show":
                self.finish(False)
                self.screen.heading("The answer")
                self.play(self.shown_answer)
                self.show_remark(Text())
            else:
                self.screen.say(self.exercise.remark(self.game).text, "bold")
                if interruption := self.play(self.typed_answer):
                    command = interruption
                    continue
                is_solved = self.exercise.remark(self.game).result == "solved"
                self.show_remark(
                    Text("Solved. ", "bold green") if is_solved else Text("Missed. ", "bold yellow")
                )
                self.finish(is_solved)
            command = self.ask_what_next()
        self.finish(None)

    def finish(self, solved: bool | None) -> None:
        report, self.report = self.report, None
        if report:
            report(solved)

    def play(self, choose: Callable[[], tuple[Move, ...] | str]) -> str | None:
        """Plays to the verdict, or else returns the command that broke off the play."""
        while self.exercise.remark(self.game).result == "playing":
            if self.game.turn != self.seat:
                self.make([self.exercise.reply(self.game)])
            elif isinstance(answer := choose(), str):
                return answer
            else:
                self.make(answer)
        return None

    def make(self, moves: Iterable[Move]) -> None:
        for move in moves:
            before, self.game = self.game.view(self.seat), self.game.after(move)
            if len((view := self.game.view(self.seat)).past_tricks) > len(before.past_tricks):
                self.show_trick(view)

    def show_trick(self, view: View) -> None:
        """A puzzle's tricks count from its own first one, as the coach counts them."""
        if not isinstance(self.exercise, Puzzle):
            self.display.show_last_trick(view)
            return
        number = len(view.past_tricks) - len(self.exercise.game.view(self.seat).past_tricks)
        trick = view.past_tricks[-1]
        winner = Text(f"→ {self.display.names.with_verb(trick.winner, 'win')}", "bold")
        plays = self.screen.side_by_side([*self.display.play_texts(trick.plays), winner])
        self.screen.row(f"{view.variant.trick_word.capitalize()} {number}", plays)

    def show_remark(self, verdict: Text) -> None:
        remark = self.exercise.remark(self.game)
        self.screen.say()
        self.screen.say(Text.assemble(verdict, remark.text))
        if remark.line:
            self.screen.say("The rest would go:", "dim")
            self.make(remark.line)

    def show_position(self) -> None:
        view, display = self.game.view(self.seat), self.display
        if self.game is not self.exercise.game:
            self.screen.say(self.exercise.remark(self.game).text)
        self.screen.say()
        # A puzzle has a goal of its own, which the state of the game would only blur.
        if not isinstance(self.exercise, Puzzle):
            self.screen.row("Score", display.by_side(map(signed, view.scores), display.goal(view)))
            if display.presenter.shows_tricks_won(view):
                self.screen.row(f"{view.variant.trick_word.capitalize()}s", display.tricks_won(view))
        display.show_rows(display.presenter.contract_rows(view))
        display.show_rows(display.presenter.status_rows(view))
        if self.exercise.is_open and self.game.in_play:
            hands = self.game.in_play.stage.play.hands
            for seat in ((self.seat + step) % len(hands) for step in range(1, len(hands))):
                is_partner = view.variant.side_of(seat) == view.variant.side_of(self.seat)
                cards = hand_text(hands[seat], view.trick_rules) + Text("  (partner)" * is_partner, "dim")
                self.screen.row(display.names.name(seat), cards)
        else:
            for place, line in enumerate(clues(view)):
                # Rich would wrap at a no-break space, and ASCII has none.
                parts = (Text(part.replace(NO_BREAK, " ")) for part in re.split("(?<=[:·]) ", line))
                self.screen.row("" if place else "Hidden", self.screen.side_by_side(parts, gap=1))
        if view.trick:
            plays = [(seat, Card(card)) for seat, card in view.history[-len(view.trick) :]]
            self.screen.row("Table", self.screen.side_by_side(display.play_texts(plays)))
        display.show_rows(display.hand_rows(view))

    def shown_answer(self) -> tuple[Move, ...]:
        moves = self.exercise.answer(self.game)
        if self.game is self.exercise.game:
            self.screen.row("Begin", ", ".join(move.label for move in moves))
        return moves

    def typed_answer(self) -> tuple[Move, ...] | str:
        view, presenter = self.game.view(self.seat), self.display.presenter
        self.show_position()
        only = f" (Enter for {view.legal_moves[0].label})" if len(view.legal_moves) == 1 else ""
        while True:
            answer = self.ask(presenter.question(view) + only, presenter.help_text(view))
            if answer in ("show", "retry", "skip"):
                return answer
            if not answer and only:
                return view.legal_moves
            if not answer:
                self.screen.say(presenter.help_text(view))
                continue
            try:
                return check_legal(read_answer(answer, view), self.game)
            except NotationError as error:
                self.screen.warn(f"{error} {suggestion(answer) or 'Try again, or type help or quit.'}")
            except IllegalMoveError as error:
                self.screen.warn(str(error))

    def ask_what_next(self) -> str:
        self.screen.say()
        help_text = "This one is over. Press Enter for the next, or type retry, show or quit."
        while True:
            answer = self.ask("Enter for the next, or retry, show or quit", help_text)
            if (command := _AFTERWARDS.get(answer, answer)) == "quit":
                raise QuitError
            if command in ("show", "retry", "skip"):
                return command
            self.screen.warn(suggestion(answer) or help_text)

    def ask(self, question: str, help_text: str) -> str:
        """Runs the commands that only tell something, and returns the first answer that is not one."""
        view = self.game.view(self.seat)
        while True:
            answer = tidy(self.screen.ask(f"{question}> "))
            answer = _SAME_AS.get(answer, answer)
            if answer in QUIT_WORDS:
                raise QuitError
            if answer == "help":
                self.screen.say(help_text)
                self.display.show_rows((f"  {command}", effect) for command, effect in COMMANDS.items())
            elif answer == "hint":
                self.screen.row("Hint", self.hint)
            elif answer == "count":
                show_count(self.screen, self.display.names, view)
            elif answer == "rules":
                show_rules(self.screen, view.variant, view.rules)
                if view.legal_moves:
                    self.show_position()
            else:
                return answer
