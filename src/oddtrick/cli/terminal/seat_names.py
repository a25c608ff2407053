"""The names of the players and sides, as the terminal prints and reads them."""

from dataclasses import dataclass

from oddtrick.cli.terminal.typed_names import seats_that_fit
from oddtrick.rules.errors import SetupError
from oddtrick.rules.variant import Variant
from oddtrick.rules.wording import listed, quote

COMPASS = {2: ("South", "North"), 3: ("South", "West", "East"), 4: ("South", "West", "North", "East")}


@dataclass(frozen=True)
class SeatNames:
    """Seat 0 is South, and the rest go clockwise. `you` is the reader's seat, if they have one."""

    variant: Variant
    you: int | None

    def name(self, seat: int) -> str:
        return "You" if seat == self.you else COMPASS[self.variant.seats][seat]

    def read(self, text: str) -> int:
        """Finds a seat by its number, its name or the start of that."""
        names = COMPASS[self.variant.seats]
        if len(seats := seats_that_fit(text, names, first_number=0)) == 1:
            return seats[0]
        raise SetupError(f"There is no seat {quote(text)}. Choose {listed(names)}, or 0 to {len(names) - 1}.")

    def name_in_sentence(self, seat: int) -> str:
        """Returns the name as it is written in the middle of a sentence."""
        return "you" if seat == self.you else self.name(seat)

    def with_verb(self, seat: int, verb: str) -> str:
        """Returns the name with a verb that agrees: `You pass`, `West passes`."""
        ending = "" if seat == self.you else "es" if verb.endswith("s") else "s"
        return f"{self.name(seat)} {verb}{ending}"

    def members(self, side: int) -> list[int]:
        return [seat for seat in range(self.variant.seats) if self.variant.side_of(seat) == side]

    def side(self, side: int) -> str:
        return " & ".join(map(self.name, self.members(side)))

    @property
    def sides(self) -> list[str]:
        return [self.side(side) for side in range(self.variant.sides)]
