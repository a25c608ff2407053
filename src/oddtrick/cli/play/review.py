"""Prints a review: its story, each trick with its costs, the tricks that are sure, and the key moments."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypeVar

from rich.text import Text

from oddtrick.cli.games import presenter_for
from oddtrick.cli.games.base import trick_label
from oddtrick.cli.play.display import show_deal_heading
from oddtrick.cli.terminal.cards import card_text, cards_text, hand_text
from oddtrick.cli.terminal.progress import progress_bar
from oddtrick.cli.terminal.screen import Screen
from oddtrick.cli.terminal.seat_names import SeatNames
from oddtrick.cli.terminal.streams import write_line
from oddtrick.coach.commentary import comment, key_moments, swing
from oddtrick.coach.reviewing.lines import play_line
from oddtrick.coach.reviewing.story import Story, tell_story
from oddtrick.coach.reviews import ReviewedMove, review_hand
from oddtrick.rules import Card, Game
from oddtrick.rules.wording import counted
from oddtrick.solver import is_compiled

T = TypeVar("T")

PLAY_COLUMN = len("North 10♥ -1? ")


@dataclass(frozen=True)
class ReviewReport:
    game: Game
    names: SeatNames
    seat: int | None
    seconds: float | None

    def write_json(self, hands: Iterable[int]) -> None:
        seats = None if self.seat is None else [self.seat]
        entries = (entry for hand in hands for entry in self.review_with_progress(hand, seats))
        write_line(json.dumps([entry._asdict() for entry in entries if self.seat in (None, entry.seat)]))

    def show(self, hands: Iterable[int]) -> None:
        screen = Screen()
        side = None if self.seat is None else self.names.members(self.game.variant.side_of(self.seat))
        names = [self.names.name(seat) for seat in range(self.game.variant.seats)]
        for hand in hands:
            entries = self.review_with_progress(hand, side)
            story = tell_story(self.game, hand, entries, self.seat, names, self.is_judged)
            show_deal_heading(screen, self.names, hand, self.game.finished_hands[hand].dealer)
            screen.say(story.text, "bold")
            screen.say()
            self.show_deal(screen, hand)
            self.show_tricks(screen, entries, story)
            self.show_moments(screen, entries, story)
            self.show_line(screen, entries, story)

    @property
    def is_judged(self) -> bool:
        return self.seconds != 0 and is_compiled()

    def review_with_progress(self, hand: int, seats: list[int] | None) -> list[ReviewedMove]:
        entries = review_hand(self.game, hand, self.seconds, seats)
        with progress_bar(f"Reviewing hand {hand + 1}") as bar:
            return list(bar.track(entries, len(self.game.finished_hands[hand].history)))

    def show_deal(self, screen: Screen, number: int) -> None:
        hand = self.game.finished_hands[number]
        ranking = hand.stage.play.rules
        for seat, cards in enumerate(hand.deal.hands):
            screen.row(self.names.name(seat), hand_text(cards, ranking))
        if hand.deal.extra:
            screen.row(presenter_for(self.names).extra_pile_label, cards_text(hand.deal.extra))
        if calls := [(seat, move) for seat, move in hand.history if not isinstance(move, Card)]:
            texts = (Text(f"{self.names.name(seat)} {move.label}") for seat, move in calls)
            screen.row("Moves", screen.side_by_side(texts))
        screen.row("Trump", ranking.label)
        for side, line in enumerate(self.game.sheet.rows[number].score.arithmetic):
            screen.row("" if side else "Score", f"{self.names.side(side)}: {line}")

    def show_tricks(self, screen: Screen, entries: Sequence[ReviewedMove], story: Story) -> None:
        variant = self.game.variant
        side, word = variant.side_of(self.seat or 0), variant.trick_word
        sure, cards = swing(self.game, entries), [entry for entry in entries if isinstance(entry.move, Card)]
        screen.say()
        screen.say(f"-1: it cost a {word} with all cards open.", "dim")
        screen.say("?: a mistake on what the player could know.", "dim")
        screen.say(f"The bar is the {word}s that {self.names.side(side)} could then be sure of.", "dim")
        tricks = [cards[first : first + variant.seats] for first in range(0, len(cards), variant.seats)]
        for played, trick in self.under_stage_headings(screen, enumerate(tricks)):
            number = variant.trick_number_under(self.game.rules, played)
            line = Text.assemble((f"{number:2}  ", "dim"), *(self.play_text(entry, story) for entry in trick))
            if (certain := sure[trick[-1].number + 1][side]) is not None:
                line.append(f" {certain:2} {'━' * certain}", "cyan")
            screen.say(line)

    def play_text(self, entry: ReviewedMove, story: Story) -> Text:
        card = Card(entry.move)
        text = Text.assemble(
            f"{self.names.name(entry.seat):6}", Text(card) if card.is_joker else card_text(card)
        )
        is_shown = self.seat in (None, entry.seat) or entry.number in story.moments
        if is_shown and (entry.cost or entry.better):
            mark = f" {-entry.cost if entry.cost else ''}{'?' if entry.better else ''}"
            text.append(mark, "bold yellow" if entry.better else "dim")
        text.pad_right(PLAY_COLUMN - len(text))
        return text

    def show_moments(self, screen: Screen, entries: Sequence[ReviewedMove], story: Story) -> None:
        variant = self.game.variant
        first_card = next(entry.number for entry in entries if isinstance(entry.move, Card))
        screen.say()
        numbers = {*story.moments, *(entry.number for entry in key_moments(entries, self.seat))}
        moments = [((number - first_card) // variant.seats, entries[number]) for number in sorted(numbers)]
        for played, entry in self.under_stage_headings(screen, moments):
            when = trick_label(self.game.sheet, played) if played >= 0 else "Before"
            what = f"{self.names.name(entry.seat)}: {entry.move.label}."
            is_judged = self.is_judged and self.is_ours(entry)
            screen.row(
                when, Text.assemble((what, "bold"), " ", comment(entry, variant.trick_word, is_judged))
            )
        unlisted = [entry for entry in entries if entry.better and entry.number not in numbers]
        if more := sum(self.seat in (None, entry.seat) for entry in unlisted):
            screen.say(f"That leaves out {counted(more, 'smaller mistake')}. --json lists all.", "dim")
        if not moments:
            screen.say(
                "No move stands out." if is_compiled() else "Only the last six tricks can be solved here."
            )

    def is_ours(self, entry: ReviewedMove) -> bool:
        side_of = self.game.variant.side_of
        return self.seat is None or side_of(entry.seat) == side_of(self.seat)

    def show_line(self, screen: Screen, entries: Sequence[ReviewedMove], story: Story) -> None:
        """Plays out the better move at the moment that mattered most, a trick to each group."""
        if story.moment is None or not (entry := entries[story.moment]).better:
            return
        variant = self.game.variant
        line = play_line(self.game, entry.hand, entry.number, entry.better)
        made = line.end.finished_hands[-1].history[-len(line.moves) :]
        calls = [
            Text(f"{self.names.name(seat)} {move.label}") for seat, move in made if not isinstance(move, Card)
        ]
        tricks = line.end.finished_hands[-1].stage.play.past[len(line.start.view(None).past_tricks) :]
        plays = [
            Text.assemble(f"{self.names.name(trick.leader)}: ", cards_text(trick.cards)) for trick in tricks
        ]
        summary = line.summary.replace("{side}", self.names.side(variant.side_of(entry.seat)))
        if (declarer := line.end.sheet.rows[-1].outcome.declarer) is not None:
            summary = summary.replace("{declarer}", self.names.name(declarer))
        if not line.pays_off:
            summary += " It was still the better choice on what could be known."
        screen.say()
        screen.row("That line", summary)
        screen.row("", screen.side_by_side([*calls, *plays]))

    def under_stage_headings(self, screen: Screen, items: Iterable[tuple[int, T]]) -> Iterator[tuple[int, T]]:
        """Yields each item with the tricks played before it, and prints a heading where a stage begins."""
        presenter = presenter_for(self.names)
        for stage, group in groupby(items, lambda item: presenter.stage_name(item[0])):
            if stage:
                screen.say(stage.capitalize(), "bold")
            yield from group
