"""What a game may add to the terminal. As it stands, this presents any game of plain tricks."""

from collections.abc import Iterator

from rich.text import Text

from oddtrick.cli.terminal.cards import by_suit
from oddtrick.cli.terminal.seating import Seating
from oddtrick.rules import View
from oddtrick.rules.hand import Deal
from oddtrick.rules.variant import Variant

Rows = Iterator[tuple[str, str | Text]]
"""Lines of the screen, each after its label."""


class Presenter:
    needed_for = "to score"
    """What a side gets by taking its `view.tricks_needed`."""

    def __init__(self, seating: Seating) -> None:
        self.seating = seating

    def stage(self, view: View) -> str:
        """Where the hand has got to, for the heading."""
        variant, played = view.variant, len(view.past_tricks)
        last = variant.trick_number(played + max(view.hand_sizes) - 1)
        return f"{variant.trick_word} {variant.trick_number(played)} of {last}"

    def stage_name(self, tricks_played: int) -> str | None:
        """The stage of the trick that follows this many, in a game whose stages each count from 1."""
        return None

    def goal(self, view: View) -> str:
        return f"win at {view.rules['target']}"

    def terms(self, view: View) -> Rows:
        """What the hand is being played under."""
        yield "Trump", trump_in_words(view)

    def facts(self, view: View) -> Rows:
        """Anything else that the player needs in sight for this move."""
        yield from ()

    def counts_tricks(self, view: View) -> bool:
        """Whether there are tricks won to show."""
        return view.phase == "play"

    def question(self, view: View) -> str:
        return "Your card" if view.trick else "Your lead"

    def advice(self, view: View) -> str:
        """What to type now."""
        return (
            "Type one of the cards in [brackets]: qs is the queen of spades, and 10h the ten of hearts. "
            "A rank or a suit alone will do if just one card fits, and Enter if you have no choice."
        )

    def news(self, before: View, after: View) -> Rows:
        """What the move between two views did, besides putting a card on the table."""
        yield from ()

    def rest_of_deal(self, view: View, deal: Deal) -> Rows:
        """The cards that were dealt to no player, once the hand is over."""
        if deal.extra:
            yield view.variant.extra_pile.capitalize(), by_suit(deal.extra, view.trick_rules)


def trick_label(variant: Variant, tricks_played: int) -> str:
    """Names the trick that follows this many: `Trick 1`, `Book 2`."""
    return f"{variant.trick_word.capitalize()} {variant.trick_number(tricks_played)}"


def trump_in_words(view: View) -> str:
    return f"{view.trump.sign} {view.trump}" if view.trump else "none"
