"""The five movements: three drives, whose seats follow from the results, and two fixed schedules."""

from collections.abc import Callable
from dataclasses import dataclass

from oddtrick.events.entrants import MOST_PLAYERS
from oddtrick.events.pairings import round_robin_round
from oddtrick.events.rotation import SIZES, cycle_length, rotation_round
from oddtrick.events.rounds import Table
from oddtrick.rules.errors import SetupError
from oddtrick.rules.wording import listed, quote

DRIVE_ROUNDS = 24
MOST_ROUNDS = 1000


@dataclass(frozen=True)
class Movement:
    name: str
    title: str
    seats: int
    """The entrants at one table: four people, or two pairs."""
    winners_part: bool = False
    schedule: Callable[[int, int], list[Table]] | None = None
    """Given a number of entrants and a round, this gives the tables. A drive has none."""
    sizes: tuple[int, ...] = ()
    """The only numbers of entrants that it takes, if it does not take any."""
    has_playoff: bool = False
    has_forfeits: bool = False
    ranks_by_share: bool = False
    """Whether standings go by the share of games won, when some have rested more than others."""

    @property
    def is_drive(self) -> bool:
        return self.schedule is None

    @property
    def is_for_pairs(self) -> bool:
        return self.seats == 2

    @property
    def noun(self) -> str:
        return "pair" if self.is_for_pairs else "player"

    def usual_rounds(self, entrants: int) -> int:
        return DRIVE_ROUNDS if self.is_drive else cycle_length(entrants)

    def most_rounds(self, entrants: int) -> int:
        return MOST_ROUNDS if self.is_drive else cycle_length(entrants)

    def check_count(self, entrants: int) -> None:
        if entrants > (most := MOST_PLAYERS * self.seats // 4):
            raise SetupError(f"An event can have {most:,} {self.noun}s at most.")
        if self.sizes and entrants not in self.sizes:
            nearest = [n for n in self.sizes if n < entrants][-1:] + [n for n in self.sizes if n > entrants][
                :1
            ]
            others = [each.name for each in MOVEMENTS.values() if each.seats == self.seats and not each.sizes]
            raise SetupError(
                f"A {self.name} cannot take {entrants}. The nearest it takes is {listed(nearest)} players. "
                f"A {listed(others)} drive takes any number from {self.seats} up."
            )
        if entrants < self.seats:
            raise SetupError(
                f"It takes {self.seats} {self.noun}s to fill a table, and there would be {entrants}."
            )


MOVEMENTS = {
    movement.name: movement
    for movement in (
        Movement("semi-partner", "Semi-partner drive", 4),
        Movement("progressive", "Progressive drive", 4, winners_part=True),
        Movement("partners", "Partner drive", 2),
        Movement("rotation", "Rotation", 4, schedule=rotation_round, sizes=SIZES),
        Movement(
            *("round-robin", "Round robin", 2),
            schedule=round_robin_round,
            has_playoff=True,
            has_forfeits=True,
            ranks_by_share=True,
        ),
    )
}


def movement_named(name: object) -> Movement:
    key = "-".join(name.lower().replace("_", " ").split()) if isinstance(name, str) else ""
    if key not in MOVEMENTS:
        raise SetupError(f"There is no movement {quote(name)}. Choose {listed(MOVEMENTS)}.")
    return MOVEMENTS[key]
