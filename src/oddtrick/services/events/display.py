"""What the organiser chooses for the hall screen, and its clock. None of it changes a score."""

from typing import NamedTuple, Self

from oddtrick.events.numbers import read_number
from oddtrick.rules import SetupError
from oddtrick.rules.player_names import read_line
from oddtrick.rules.wording import quote
from oddtrick.services.events.actions import Action

LONGEST_TITLE = 80
MOST_MINUTES = 240


class Clock(NamedTuple):
    round: int
    """The clock is set back whenever another round is in play."""
    seconds_left: float
    running_since: float | None = None


class Display(NamedTuple):
    title: str
    minutes: int = 0
    """The time for a round. With 0 there is no clock."""
    hides_standings: bool = False
    clock: Clock | None = None

    def clock_in(self, round_number: int) -> Clock:
        is_current = self.clock and self.clock.round == round_number
        return self.clock if self.clock and is_current else Clock(round_number, 60 * self.minutes)

    def after(self, action: Action, round_number: int) -> Self:
        if action["kind"] == "clock":
            return self._replace(clock=self._clock_after(action["clock"], action["at"], round_number))
        minutes = read_minutes(action.get("minutes", self.minutes))
        return type(self)(
            read_title(action.get("title", self.title)),
            minutes,
            action.get("hides_standings", self.hides_standings),
            self.clock if minutes == self.minutes else None,
        )

    def _clock_after(self, button: str, now: float, round_number: int) -> Clock | None:
        if not self.minutes:
            raise SetupError("There is no clock. Choose the minutes for a round first.")
        clock = self.clock_in(round_number)
        match button, clock.running_since:
            case "start", None:
                return clock._replace(running_since=now)
            case "pause", float(since):
                return Clock(round_number, max(0, clock.seconds_left - max(0, now - since)))
            case "start" | "pause", _:
                return clock
            case "reset", _:
                return None
        raise SetupError(f"The clock can start, pause or reset, not {quote(button)}.")


def read_title(text: str) -> str:
    return read_line(text, "A title", LONGEST_TITLE, "Give the event a title.")


def read_minutes(minutes: object) -> int:
    return read_number("The minutes for a round", minutes, 0, MOST_MINUTES)
