"""Tells a game as it goes, from one seat's views or a spectator's. Live play and replays share it."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rich.text import Text

from oddtrick.cli.games import presenter_for
from oddtrick.cli.games.base import Rows, trick_label
from oddtrick.cli.terminal.cards import by_suit, face, marked
from oddtrick.cli.terminal.screen import Screen
from oddtrick.cli.terminal.seating import Seating
from oddtrick.rules import Card, Discard, View
from oddtrick.rules.wording import counted, listed, signed

READING_SECONDS = 0.7
SUIT_COLUMN = len("diamonds")
PLAY_COLUMN = len("North 10♥")


class Narrator:
    def __init__(self, screen: Screen, seating: Seating) -> None:
        self.screen = screen
        self.seating = seating
        self.presenter = presenter_for(seating)
        self.trick_word = seating.variant.trick_word.capitalize()
        self.terms_told = False

    def introduce(self, view: View) -> None:
        variant = view.variant
        self.screen.heading(variant.title)
        self.screen.row("Sides", " against ".join(self.seating.sides))
        if variant.seats > 2:
            self.screen.row("Order", " → ".join(map(self.seating.name, range(variant.seats))))
        self.screen.row("Game", self.goal(view))
        changed = [rule.name for rule in variant.house_rules if view.rules[rule.name] != rule.default]
        if changed:
            self.screen.row("Rules", " ".join(f"{name}={view.rules[name]}" for name in changed))

    def dealt(self, view: View) -> None:
        self.screen.heading(
            f"Hand {view.hand_number + 1}: {self.seating.does(view.dealer, 'deal')}", "bold cyan"
        )
        self.terms_told = view.seat is None and self.rows(self.presenter.terms(view))

    def moved(self, before: View, after: View) -> None:
        trick_ended = len(after.past_tricks) > len(before.past_tricks)
        if trick_ended:
            self.last_trick(after)
        told = self.rows(self.presenter.news(before, after))
        # A player has the terms above every prompt. A spectator is told them once they are settled.
        if after.seat is None and after.phase == "play" and not self.terms_told:
            self.terms_told = self.rows(self.presenter.terms(after))
        if trick_ended or told:
            self.screen.pause(READING_SECONDS)
        if after.turn is None:
            self.hand_over(after)

    def position(self, view: View) -> None:
        """Everything that the player needs for a move."""
        self.screen.heading(f"Hand {view.hand_number + 1}, {self.presenter.stage(view)}")
        self.screen.row("Score", self.by_side(map(signed, view.scores), self.goal(view)))
        self.rows(self.presenter.terms(view))
        if self.presenter.counts_tricks(view):
            self.screen.row(f"{self.trick_word}s", self.tricks_won(view))
        self.rows(self.presenter.facts(view))
        if view.trick:
            best = view.trick_rules.winning_card(view.trick)
            plays = [(seat, Card(card)) for seat, card in view.history[-len(view.trick) :]]
            self.screen.row("Table", self.screen.spread(self.plays(plays, best if plays[1:] else None)))
        self.rows(self.hand(view))

    def last_trick(self, view: View) -> None:
        if not view.past_tricks:
            self.screen.say(f"No {self.trick_word.lower()} has been played yet in this hand.")
            return
        trick = view.past_tricks[-1]
        verdict = Text(f"→ {self.seating.does(trick.winner, 'win')}", "bold")
        label = trick_label(view.variant, len(view.past_tricks) - 1)
        self.screen.row(label, self.screen.spread([*self.plays(trick.plays), verdict]))

    def hand_over(self, view: View) -> None:
        assert view.deal is not None
        self.screen.heading(f"Hand {view.hand_number + 1} as it was dealt")
        for seat, cards in enumerate(view.deal.hands):
            self.screen.row(self.seating.name(seat), by_suit(cards, view.trick_rules))
        self.rows(self.presenter.rest_of_deal(view, view.deal))
        self.screen.heading(f"Hand {view.hand_number + 1} scores")
        width = max(map(len, self.seating.sides))
        for side, working in enumerate(view.sheet.rows[-1].score.arithmetic):
            self.screen.row("" if side else "Points", f"{self.seating.side(side):{width}}   {working}")
        self.screen.row("Total", self.by_side(self.running_totals(view)))

    def score_sheet(self, view: View) -> None:
        for number, row in enumerate(view.sheet.rows, 1):
            self.screen.row(f"Hand {number}", self.by_side(signed(points) for points in row.score.points))
        self.screen.row("Score", self.by_side(map(signed, view.scores), self.goal(view)))

    def result(self, view: View) -> None:
        self.screen.heading("Game over", "bold cyan")
        self.screen.row("Score", self.by_side(map(signed, view.scores)))
        names, seats = (
            [self.seating.side(side) for side in view.winners],
            self.seating.members(view.winners[0]),
        )
        if names[1:]:
            verdict = f"A tie: {listed(names, 'and')} share the game."
        else:
            verdict = (
                f"{names[0]} win the game."
                if seats[1:]
                else f"{self.seating.does(seats[0], 'win')} the game."
            )
        self.screen.say(verdict, "bold")

    def rows(self, rows: Iterable[tuple[str, str | Text]]) -> bool:
        """Show the rows, and say whether there were any."""
        rows = list(rows)
        for label, content in rows:
            self.screen.row(label, content)
        return bool(rows)

    def goal(self, view: View) -> str:
        hands = view.rules["hands"]
        return self.presenter.goal(view) if hands is None else f"best after {counted(hands, 'hand')}"

    def by_side(self, values: Iterable[str], note: str = "") -> Text:
        pairs = zip(self.seating.sides, values, strict=True)
        items = [Text.assemble(f"{name} ", (value, "bold")) for name, value in pairs]
        return self.screen.spread([*items, Text(f"({note})", "dim")] if note else items)

    def tricks_won(self, view: View) -> Text:
        needed = view.tricks_needed or ()
        if len(set(needed)) > 1:
            shares = (f"{won} of {need}" for won, need in zip(view.tricks, needed, strict=True))
            return self.by_side(shares, self.presenter.needed_for)
        return self.by_side(
            map(str, view.tricks), f"{needed[0]} {self.presenter.needed_for}" if needed else ""
        )

    def running_totals(self, view: View) -> Iterator[str]:
        for points, total in zip(view.sheet.rows[-1].score.points, view.scores, strict=True):
            change = f"{signed(total - points)} {'−' if points < 0 else '+'} {abs(points)} = "
            yield f"{change if points and view.hand_number else ''}{signed(total)}"

    def plays(self, plays: Iterable[tuple[int, Card]], best: Card | None = None) -> Iterator[Text]:
        for seat, card in plays:
            play = Text.assemble(
                f"{self.seating.name(seat)} ", face(card), (" (best)" * (card == best), "dim")
            )
            play.pad_right(max(0, PLAY_COLUMN - len(play)))
            yield play

    def hand(self, view: View) -> Rows:
        playable = {move.card if isinstance(move, Discard) else move for move in view.legal_moves}
        for place, (suit, cards) in enumerate(groupby(view.hand, view.trick_rules.suit_of)):
            name = Text(f"{suit or 'jokers':{SUIT_COLUMN}}", "dim")
            shown = [marked(card, card in playable) for card in cards]
            yield "" if place else "Your hand", self.screen.spread([name, *shown], 1, SUIT_COLUMN + 1)
