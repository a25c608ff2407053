"""The questions that make up one hand's entry."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from oddtrick.rules import Bid, OddtrickError, SetupError
from oddtrick.rules.spelling import tidy
from oddtrick.rules.wording import listed, quote
from oddtrick.tables.pads import KeptPad

T = TypeVar("T")

NOBODY = ("nobody", "none", "no one", "no", "-")


class Asking:
    """`ask` takes a question and the answer that Enter stands for. `complain` says what is wrong."""

    def __init__(
        self, kept: KeptPad, number: int, ask: Callable[[str, str], str], complain: Callable[[str], None]
    ) -> None:
        self.kept, self.ask, self.complain = kept, ask, complain
        self.variant, rules = kept.pad.sheet.variant, kept.pad.sheet.rules
        self.fields, self.total = self.variant.fields_to_ask(rules, number), self.variant.total_tricks(rules)
        self.answers: dict[str, str] = {}

    def entry(self) -> dict[str, Any]:
        """Asked again after a refusal, it offers the same answers."""
        entry: dict[str, Any] = {}
        sides = self.kept.side_names
        if "widow" in self.fields:
            entry["widow"] = self.read("Who took the widow (a name, or nobody)", self.taker)
        if "declarer" in self.fields:
            entry["declarer"] = self.read("Who won the bid", self.seat)
            entry["bid"] = self.read("The bid", Bid)
            side = self.variant.side_of(entry["declarer"])
            question = f"Books for {sides[side]}, counting the kitty as one"
            entry["tricks"] = self.read(question, lambda text: self.shares(text, self.total))[
                :: -1 if side else 1
            ]
        else:
            who = listed(sides, "and") if sides[2:] else sides[0]
            entry["tricks"] = self.read(f"Tricks for {who}", lambda text: self.shares(text, self.total))
        if "honours" in self.fields:
            entry["honours"] = self.read(f"Honours held by {sides[0]}", lambda text: self.shares(text, 4))
        return entry

    def read(self, question: str, reader: Callable[[str], T]) -> T:
        while True:
            answer = self.ask(question, self.answers.get(question, ""))
            try:
                value = reader(answer)
            except OddtrickError as error:
                self.complain(str(error))
            else:
                self.answers[question] = answer
                return value

    def shares(self, text: str, total: int) -> list[int]:
        """A number for each side. Of two sides, the second may be left out."""
        words, sides = re.split(r"[\s,;:/–-]+", text.strip(" .")), self.variant.sides
        if not all(word.isdecimal() and len(word) < 4 for word in words) or len(words) not in (
            sides,
            3 - sides,
        ):
            raise SetupError(
                "Type three numbers, such as 5 4 4." if sides > 2 else f"Type a number from 0 to {total}."
            )
        numbers = list(map(int, words))
        if max(numbers) > total:
            raise SetupError(f"There are only {total} to be had.")
        return numbers if numbers[1:] else [*numbers, total - numbers[0]]

    def taker(self, text: str) -> int | None:
        is_named = tidy(text) in map(tidy, self.kept.setup.names)
        return None if tidy(text) in NOBODY and not is_named else self.seat(text)

    def seat(self, text: str) -> int:
        """By a name, the start of one, or a place from 1."""
        names, word = self.kept.setup.names, tidy(text)
        exact = [seat for seat, name in enumerate(names) if tidy(name) == word]
        close = [
            seat for seat, name in enumerate(names) if tidy(name).startswith(word) or word == str(seat + 1)
        ]
        if len(exact or close) == 1:
            return (exact or close)[0]
        choices = listed(f"{name} ({seat + 1})" for seat, name in enumerate(names))
        raise SetupError(f"{f'{quote(text)} is not one player. ' if word else ''}Choose {choices}.")
