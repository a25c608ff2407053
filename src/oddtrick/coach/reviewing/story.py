"""Tells how a hand was won or lost, in two sentences, and picks the moment that mattered most.

The sentences are in the past tense, whose verbs agree with "you" and with any name.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from oddtrick.coach.commentary import key_moments, kind_of, named, swing
from oddtrick.coach.reviews import ReviewedMove, positions
from oddtrick.rules import Bid, Card, Game
from oddtrick.rules.wording import counted, listed

_LARGEST_GAIN = 4
"""Beyond this many tricks, one blunder is as bad as another."""
_FOR_A_MISTAKE, _FOR_DECIDING, _FOR_A_HOPELESS_BID = 1.5, 4, 20
_MANY_MISTAKES = 3
_PARTNERS_SHARE, _PARTNERS_SHARE_OF_A_WIN, _OPPONENTS_SHARE = 0.8, 0.25, 0.6
"""The viewer learns most from their own moves, so another player's must matter more to be picked."""


class Story(NamedTuple):
    text: str
    moment: int | None
    """The number of the move that mattered most, if any did."""
    moments: list[int]
    """The moves to look at, in order: that one, the viewer's own, and their partner's big losses."""


def tell_story(
    game: Game,
    hand: int,
    entries: Sequence[ReviewedMove],
    seat: int | None,
    names: Sequence[str],
    is_judged: bool,
) -> Story:
    """The story from a seat's side, or an onlooker's. With no `entries` yet, it has only the result."""
    return _Teller(game, hand, entries, seat, names).story(is_judged)


class _Teller:
    def __init__(
        self, game: Game, hand: int, entries: Sequence[ReviewedMove], seat: int | None, names: Sequence[str]
    ) -> None:
        self._game, self._hand, self._entries, self._seat, self._names = game, hand, entries, seat, names
        self._variant, self._word = game.variant, game.variant.trick_word
        row, self._played = game.sheet.rows[hand], game.finished_hands[hand]
        self._outcome, self._points = row.outcome, row.score.points
        # An onlooker follows the declarer, or else whoever did best.
        followed = row.outcome.declarer if seat is None else seat
        best = self._points.index(max(self._points))
        self._side = best if followed is None else self._variant.side_of(followed)
        needed = self._variant.tricks_needed(self._played, game.rules)
        assert needed is not None
        self._needed = needed
        self._has_won = row.outcome.tricks[self._side] >= needed[self._side]
        self._turning_point = self._find_turning_point()

    def story(self, is_judged: bool) -> Story:
        if not self._entries:
            return Story(self._result(), None, [])
        moment = max(self._entries, key=self._weight)
        if not self._weight(moment):
            return Story(f"{self._result()} {self._without_a_moment(is_judged)}".strip(), None, [])
        own = key_moments(self._entries, self._seat)
        partners = key_moments([entry for entry in self._entries if self._is_partners_big_loss(entry)])
        numbers = sorted({entry.number for entry in (moment, *own, *partners)})
        return Story(
            f"{self._result()} {_capitalized(self._cause(moment, is_judged))}", moment.number, numbers
        )

    # Which move mattered

    def _find_turning_point(self) -> ReviewedMove | None:
        """The last card that put the result beyond the losers' reach, with all cards open.

        Among three, the solver's figures assume two against one, so no card can be said to settle it.
        """
        if self._variant.sides != 2:
            return None
        for entry in reversed(self._entries):
            side = self._variant.side_of(entry.seat)
            if entry.cost and self._outcome.tricks[side] < self._needed[side]:
                left = entry.tricks[Card(entry.move)]
                if left < self._needed[side] <= left + entry.cost:
                    return entry
        return None

    def _weight(self, entry: ReviewedMove) -> float:
        weight: float = (entry.cost or 0) + _FOR_DECIDING * (entry is self._turning_point)
        if not self._is_ours(entry):
            return _OPPONENTS_SHARE * weight * (entry is self._turning_point)
        if self._is_partner(entry.seat) and not self._is_partners_big_loss(entry):
            return 0
        if entry.better:
            weight += min(entry.gain, _LARGEST_GAIN) + _FOR_A_MISTAKE * (1 if entry.cost != 0 else 0.5)
        else:
            weight /= 2
        if self._is_failed_bid(entry):
            weight += _FOR_DECIDING if self._turning_point else _FOR_A_HOPELESS_BID
        if self._is_partner(entry.seat):
            weight *= _PARTNERS_SHARE_OF_A_WIN if self._has_won else _PARTNERS_SHARE
        return weight

    def _is_ours(self, entry: ReviewedMove) -> bool:
        return self._seat is None or self._variant.side_of(entry.seat) == self._side

    def _is_failed_bid(self, entry: ReviewedMove) -> bool:
        is_set = self._variant.made_contract(self._outcome, entry.seat) is False
        return is_set and bool(entry.better) and isinstance(entry.move, Bid)

    def _is_partners_big_loss(self, entry: ReviewedMove) -> bool:
        if not self._is_partner(entry.seat):
            return False
        is_big = (entry.cost or 0) >= 2 or entry is self._turning_point or self._is_failed_bid(entry)
        return is_big or bool(entry.better and (entry.cost or entry.gain >= 1))

    # The first sentence

    def _result(self) -> str:
        outcome, side, word = self._outcome, self._side, self._word
        won = outcome.tricks[side]
        if outcome.declarer is not None and outcome.bid:
            theirs = self._variant.side_of(outcome.declarer)
            taken, bid = outcome.tricks[theirs], f"{self._name(outcome.declarer)} bid {outcome.bid.label}"
            if (short := self._needed[theirs] - taken) <= 0:
                return _capitalized(f"{bid} and made it, with {counted(taken, word)}.")
            fell = "and fell" if theirs == side else "and your side set it,"
            return _capitalized(f"{bid} {fell} {counted(short, word)} short.")
        who = _capitalized(self._our_side())
        if self._variant.sides > 2:
            points = self._points[side]
            scored = f"{'scored' if points > 0 else 'lost'} {counted(abs(points), 'point')}"
            return f"{who} took {counted(won, word)} and {scored if points else 'broke even'}."
        others = outcome.tricks[1 - side]
        if won == others:
            return f"The hand was tied, at {counted(won, word)} each."
        # Honours can give the points to the side with fewer tricks.
        lead = self._points[side] - self._points[1 - side]
        if lead * (won - others) <= 0:
            scored = f"{counted(self._points[side], 'point')} to {self._points[1 - side]}"
            return f"{who} took {counted(won, word)} to {others}, but scored {scored}."
        return f"{who} {'won' if won > others else 'lost'} the hand, {counted(won, word)} to {others}."

    # The second sentence

    def _cause(self, entry: ReviewedMove, is_judged: bool) -> str:
        if entry.better and self._is_failed_bid(entry):
            return f"The bid was the mistake: {named(entry.better)} was better."
        biggest = self._biggest_of_many(entry)
        if entry.better and not isinstance(entry.move, Card):
            compared = f"{named(entry.better)} was better than {named(entry.move)}"
            return f"{biggest or self._whose(entry.seat) + ' biggest slip'} came before the play: {compared}."
        cost = counted(entry.cost or 0, self._word)
        is_luck = self._is_ours(entry) and kind_of(entry, is_judged) == "unlucky"
        luck = " through bad luck" if is_luck else ""
        if entry is self._turning_point:
            turned = f"It turned at {self._when(entry)}, where {self._card(entry)} cost {cost}{luck}"
            if biggest:
                return f"{turned}, {biggest}."
            better = entry.better if self._is_ours(entry) else None
            return f"{turned}: {named(better)} was better." if better else f"{turned}."
        slip = f"{self._card(entry)} at {self._when(entry)}"
        if entry.cost is None:
            return f"{slip} was {biggest or 'a mistake'}."
        if biggest:
            slip += f" was {biggest}."
        elif entry.better:
            slip += f" was a mistake that cost {cost if entry.cost else 'nothing this time'}."
        else:
            slip += f" cost {cost}{luck}."
        if turn := self._turning_point:
            return f"It turned on {self._card(turn)} at {self._when(turn)}, but {slip}"
        settled = self._settled_by_the_cards()
        return f"{settled}, {'but' if self._has_won else 'and'} {slip}" if settled else slip

    def _biggest_of_many(self, moment: ReviewedMove) -> str:
        """One mistake alone would misstate a hand in which the viewer made many."""
        count = sum(bool(entry.better) for entry in self._entries if entry.seat == self._seat)
        is_one_of_many = moment.better and moment.seat == self._seat and count >= _MANY_MISTAKES
        return f"the biggest of your {count} mistakes" if is_one_of_many else ""

    def _without_a_moment(self, is_judged: bool) -> str:
        settled = self._settled_by_the_cards()
        if not is_judged:
            return settled and f"{settled}."
        clean = "nobody made a clear mistake" if self._seat is None else "you made no clear mistake"
        return f"{settled}, and {clean}." if settled else f"{_capitalized(clean)}."

    def _settled_by_the_cards(self) -> str:
        """A clause on whom the cards favoured, if best play from the first card gave the same result."""
        first = self._phases.index("play")
        # Without the compiled solver, only the ending is known.
        if self._variant.sides != 2 or self._turning_point or not self._entries[first].tricks:
            return ""
        sure = swing(self._game, self._entries)[first][self._side] or 0
        if (sure >= self._needed[self._side]) != self._has_won or 2 * sure == sum(self._outcome.tricks):
            return ""
        whom = "you" if self._seat is not None else "them" if self._variant.seats > 2 else self._our_side()
        if first and (earlier := self._phases[first - 1]) in self._variant.card_phases:
            return f"The {_in_words(earlier)} left {whom} the {'better' if self._has_won else 'worse'} cards"
        return f"The cards were {'with' if self._has_won else 'against'} {whom}"

    # Words

    def _card(self, entry: ReviewedMove) -> str:
        return f"{self._whose(entry.seat)} {entry.move.label}"

    @cached_property
    def _phases(self) -> list[str]:
        return [position.phase for position, _ in positions(self._game, self._hand)]

    def _when(self, entry: ReviewedMove) -> str:
        cards = sum(isinstance(move, Card) for move in self._played.moves[: entry.number])
        number = self._variant.trick_number_under(self._game.rules, cards // self._variant.seats)
        phase = self._phases[entry.number]
        return f"{self._word} {number}" + ("" if phase == "play" else f" of the {_in_words(phase)}")

    def _is_partner(self, seat: int) -> bool:
        return self._seat not in (None, seat) and self._variant.side_of(seat) == self._side

    def _name(self, seat: int) -> str:
        return (
            "you" if seat == self._seat else "your partner" if self._is_partner(seat) else self._names[seat]
        )

    def _whose(self, seat: int) -> str:
        return "your" if seat == self._seat else f"{self._name(seat)}’s"

    def _our_side(self) -> str:
        seats = [seat for seat in range(self._variant.seats) if self._variant.side_of(seat) == self._side]
        return (
            "your side"
            if len(seats) > 1 and self._seat is not None
            else listed(map(self._name, seats), "and")
        )


def _in_words(phase: str) -> str:
    return phase.replace("-", " ")


def _capitalized(text: str) -> str:
    return text[0].upper() + text[1:]
