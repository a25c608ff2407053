"""Asks the questions that make up one hand's entry on a score pad."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from oddtrick.cli.score.number_words import with_digits
from oddtrick.cli.terminal.typed_names import read_player, without_accents
from oddtrick.rules import Bid, OddtrickError, SetupError
from oddtrick.rules.pad_questions import BidQuestion, SeatQuestion, SharesQuestion
from oddtrick.rules.spelling import tidy
from oddtrick.rules.wording import listed
from oddtrick.services.pads.state import HandTerms, PadState

T = TypeVar("T")

NOBODY = ("nobody", "none", "no one", "no", "-")


class EntryPrompts:
    """`ask` takes a question and the answer that Enter stands for. `warn` says what is wrong.

    Each good answer is put in `answers`, under its question, to be offered again if the hand is interrupted.
    """

    def __init__(
        self,
        pad: PadState,
        terms: HandTerms,
        ask: Callable[[str, str], str],
        warn: Callable[[str], None],
        answers: dict[str, str],
    ) -> None:
        self.names, self.sides, self.ask, self.warn = pad["names"], pad["sides"], ask, warn
        self.questions = [each for each in pad["questions"] if each.field in ("tricks", *terms["fields"])]
        self.answers = answers

    def ask_all(self) -> dict[str, Any]:
        """Asks each question. When called again after a refusal, it offers the same answers."""
        entry: dict[str, Any] = {}
        for question in self.questions:
            match question:
                case SeatQuestion(field, prompt, allows_nobody=True):
                    entry[field] = self.ask_until_valid(
                        f"{prompt} (a name, or nobody)", self.read_seat_or_nobody
                    )
                case SeatQuestion(field, prompt):
                    entry[field] = self.ask_until_valid(prompt, self.read_seat)
                case BidQuestion(field, prompt):
                    entry[field] = self.ask_until_valid(prompt, Bid)
                case SharesQuestion(field, prompt, total, names, least, side_of):
                    first = entry[side_of] % len(self.sides) if side_of else 0
                    who = listed(self.sides[first : first + len(names)], "and")
                    shares = self.ask_until_valid(
                        prompt.format(side=who), partial(self.read_shares, least=least, total=total)
                    )
                    entry[field] = shares[-first:] + shares[:-first]
        return entry

    def ask_until_valid(self, question: str, reader: Callable[[str], T]) -> T:
        while True:
            answer = self.ask(question, self.answers.get(question, ""))
            try:
                value = reader(answer)
            except OddtrickError as error:
                self.warn(str(error))
            else:
                self.answers[question] = answer
                return value

    def read_shares(self, text: str, least: int, total: int) -> list[int]:
        """Reads a number for each side. Of two sides, the second may be left out."""
        words, sides = re.split(r"[\s,;:/–-]+", with_digits(text).strip(" .")), len(self.sides)
        in_range = f"Type a number from {least} to {total}."
        are_numbers = all(word.isdecimal() and len(word) < 4 for word in words)
        if not are_numbers or len(words) not in (sides, 3 - sides):
            raise SetupError("Type three numbers, such as 5 4 4." if sides > 2 else in_range)
        numbers = list(map(int, words))
        if numbers[0] < least:
            raise SetupError(in_range)
        if max(numbers) > total:
            raise SetupError(f"There are only {total} to be had.")
        return numbers if numbers[1:] else [*numbers, total - numbers[0]]

    def read_seat_or_nobody(self, text: str) -> int | None:
        is_named = without_accents(text) in map(without_accents, self.names)
        return None if tidy(text) in NOBODY and not is_named else self.read_seat(text)

    def read_seat(self, text: str) -> int:
        return read_player(text, self.names)
