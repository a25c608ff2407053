"""The errors that the library raises."""

from string import Template
from typing import Self


class OddtrickError(ValueError):
    """The base of every error with which Oddtrick refuses something."""


class NotationError(OddtrickError):
    """Raised for text that is no move or card."""


class Refusal(str):
    """A message to a player, made from a `template` in which `$you` and `$do` mark the subject and verb."""

    template: str

    def __new__(cls, template: str) -> Self:
        refusal = super().__new__(cls, Template(template).safe_substitute(you="You", do="do"))
        refusal.template = template
        return refusal


class IllegalMoveError(OddtrickError):
    """Raised for a move that cannot be made now."""

    @property
    def template(self) -> str:
        """The template of the message if it is a `Refusal`, or else the message itself."""
        message = self.args[0] if self.args else None
        return message.template if isinstance(message, Refusal) else str(self)

    def about(self, seat: int) -> str:
        """The message as told to someone other than the player."""
        told = Template(self.template).safe_substitute(you=f"Seat {seat}", do="does")
        return told[0].lower() + told[1:]


class SetupError(OddtrickError):
    """Raised for an unknown game or house rule, a bad value, or an impossible deal or result."""


class RecordError(OddtrickError):
    """Raised for anything wrong inside a record."""
