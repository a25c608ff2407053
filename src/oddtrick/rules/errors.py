"""The errors that the library raises."""


class OddtrickError(ValueError):
    """Anything that Oddtrick refuses."""


class NotationError(OddtrickError):
    """Text that is no move or card."""


class IllegalMoveError(OddtrickError):
    """A move, but not one that can be made now."""

    def about(self, seat: int) -> str:
        """The message as told to someone other than the player."""
        told = str(self).replace("You do not", f"Seat {seat} does not")
        told = told.replace("You must", f"Seat {seat} must")
        return told[0].lower() + told[1:]


class SetupError(OddtrickError):
    """An unknown game or house rule, a bad value, or an impossible deal or result."""


class RecordError(OddtrickError):
    """Anything wrong inside a record."""
