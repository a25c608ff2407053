"""An event, and the changes to its scores: results, corrections, adjustments and its length."""

from dataclasses import replace
from functools import cached_property
from typing import Self

from oddtrick.events.adjustments import MOST_ADJUSTMENTS, Adjustment, read_adjustment
from oddtrick.events.numbers import read_number
from oddtrick.events.prizes import Prize, prizes_of
from oddtrick.events.roster import Roster
from oddtrick.events.rounds import Result, Round
from oddtrick.events.tally import tallied
from oddtrick.rules.errors import SetupError
from oddtrick.rules.wording import counted, listed, quote

PLAYOFFS = (2, 4, 8)


class Event(Roster):
    """A drive or a tournament. It is immutable: each method returns the event after a change."""

    def __repr__(self) -> str:
        stage = "over" if self.is_over else f"round {self.round + 1} of {self.all_rounds}"
        who = counted(len(self.entrants), self.movement.noun)
        return f"<Event: {self.scoring.variant.title}, {self.movement.name}, {who}, {stage}>"

    @cached_property
    def prizes(self) -> tuple[Prize, ...]:
        return prizes_of(self)

    def after(self, table: int, scores: tuple[int, int], bostons: tuple[int, int] = (0, 0)) -> Self:
        """Enters a table's result, by side. The last result of a round begins the next."""
        current = self._in_play()
        if earlier := current.results[self._table_number(current, table)]:
            why = "already has its result" if earlier.is_played else "was forfeited"
            raise SetupError(f"Table {table + 1} {why}. To change that, correct it.")
        return self._going_on(current.with_result(table, self.read_result(self.round, scores, bostons)))

    def corrected(
        self,
        round: int,
        table: int,
        scores: tuple[int, int],
        bostons: tuple[int, int] = (0, 0),
        *,
        reseat: bool = True,
    ) -> Self:
        """Replaces a result. Seats that have been played stand.

        If the round in play followed from this result and has none of its own yet, it is seated again.
        Pass `reseat=False` if its cards are already on the tables.
        """
        played = self.played_round(round, table)
        if (earlier := played.results[table]) is None:
            raise SetupError(f"Table {table + 1} has no result to correct yet.")
        result = self.read_result(round, scores, bostons)
        changed = played.with_result(table, result)
        if round == self.round:
            return replace(self, current=changed)
        past = (*self.past[:round], changed, *self.past[round + 1 :])
        event = replace(self, past=past, tallies=tallied(tallied(self.tallies, played, -1), changed))
        # Only a drive's winners decide its seats, and seating it again would undo the organiser's swaps.
        matters = earlier.winner != result.winner or not self.movement.is_drive
        return event._reseated() if reseat and matters and self.may_reseat(round) else event

    def may_reseat(self, round: int) -> bool:
        """Returns whether the seats in play follow from a round's results, and are still without a result."""
        if self.current is None or self.current.has_begun or round >= self.round:
            return False
        if self.current.is_playoff and self.round == self.rounds:
            return True
        return round == self.round - 1 and (self.movement.is_drive or self.current.is_playoff)

    def adjusted(self, name: str, points: int, reason: str) -> Self:
        """Adds points, or takes them away if they are negative, for a reason that all can see."""
        if len(self.adjustments) >= MOST_ADJUSTMENTS:
            raise SetupError(f"An event can have {MOST_ADJUSTMENTS:,} penalties and bonuses at most.")
        adjustment = read_adjustment(self.number_of(name), min(self.round, self.rounds - 1), points, reason)
        return replace(self, adjustments=(*self.adjustments, adjustment))

    def without(self, adjustment: Adjustment) -> Self:
        """Takes back one of `adjustments`."""
        if adjustment not in self.adjustments:
            raise SetupError("There is no such penalty or bonus. It may have been taken back already.")
        at = self.adjustments.index(adjustment)
        return replace(self, adjustments=self.adjustments[:at] + self.adjustments[at + 1 :])

    @property
    def fewest_rounds(self) -> int:
        """The rounds that have begun, and so cannot be dropped."""
        return max(1, min(self.rounds, self.round + bool(self.current and self.current.has_begun)))

    @property
    def playoff_has_begun(self) -> bool:
        return self.round > self.rounds or bool(
            self.current and self.current.is_playoff and self.current.has_begun
        )

    def lasting(self, rounds: int) -> Self:
        """Ends the event sooner or later than was planned. A play-off follows these rounds."""
        self._check_before_playoff()
        most = self.movement.most_rounds(len(self.entrants))
        event = replace(self, rounds=read_number("The number of rounds", rounds, self.fewest_rounds, most))
        adjustments = (each._replace(round=min(each.round, rounds - 1)) for each in self.adjustments)
        event = replace(event, adjustments=tuple(adjustments))
        return event if self.round < min(rounds, self.rounds) else event._reseated()

    def with_playoff(self, pairs: int) -> Self:
        """Has the best 2, 4 or 8 pairs play off after the rounds. With 0 there is no play-off.

        A play-off that has been drawn and has no result yet is drawn again, from the standings as they are.
        """
        self._check_before_playoff()
        if type(pairs) is not int or pairs not in (0, *PLAYOFFS):
            raise SetupError(f"A play-off is among the best {listed(PLAYOFFS)} pairs, not {quote(pairs)}.")
        if pairs and not self.movement.has_playoff:
            raise SetupError("Only a round robin can end with a play-off.")
        if pairs > len(self.entrants):
            raise SetupError(
                f"A play-off among {pairs} needs that many pairs, and there are {len(self.entrants)}."
            )
        event = replace(self, playoff=pairs)
        return event if self.round < self.rounds else event._reseated()

    def played_round(self, round: object, table: object) -> Round:
        """Returns a round that has begun, if it has this table."""
        if type(round) is int and self.round - self.is_over < round < 10**6:
            raise SetupError(f"Round {round + 1} has not begun.")
        played = self.round_numbered(
            read_number("A round, counted from 0,", round, 0, self.round - self.is_over)
        )
        assert played
        self._table_number(played, table)
        return played

    def takes_ties(self, round: int) -> bool:
        return not self.movement.is_drive and round < self.rounds

    def read_result(self, round: int, scores: object, bostons: object = (0, 0)) -> Result:
        """Raises the reason why a round cannot have this result, if there is one."""
        result = self.scoring.read_result(scores, bostons)
        if result.winner is None and not self.takes_ties(round):
            why = "the losers must move" if self.movement.is_drive else "one pair must go on"
            raise SetupError(f"A tie cannot stand, since {why}. Play on or cut for it, and enter a winner.")
        return result

    def _check_before_playoff(self) -> None:
        if self.playoff_has_begun:
            raise SetupError("The play-off has begun, so the plan cannot change now.")
