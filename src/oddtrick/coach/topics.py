"""The topics that a hint can have in any game, each with the bots' reason for it, in the order of trying."""

from collections.abc import Sequence
from typing import NamedTuple

from oddtrick.bots import medium
from oddtrick.bots.heuristics import follows, leads
from oddtrick.bots.heuristics.advice import Reason

Topics = Sequence[tuple[str, Reason]]

FIGURES = "figures"
"""The topic where no reason about the cards was found."""


class Why(NamedTuple):
    """A reason for a move, with its name."""

    topic: str
    text: str

    def adding(self, *sentences: str | None) -> "Why":
        return Why(self.topic, " ".join([self.text, *filter(None, sentences)]))


ALWAYS: Topics = (
    ("only_move", medium.why_only_move),
    ("worthless_joker", medium.why_shed_a_joker),
    ("certainty", medium.why_certain),
)
FOR_LEADING: Topics = (
    ("sure_winner", leads.why_sure_winner),
    ("draws_trumps", leads.why_draw_trumps),
    ("forces_a_trump", leads.why_force_a_trump),
    ("cashes_a_master", leads.why_cash_a_winner),
    ("gives_a_ruff", leads.why_give_a_ruff),
    ("returns_partners_suit", leads.why_return_the_suit),
    ("tops_a_sequence", leads.why_top_a_sequence),
    ("leads_a_singleton", leads.why_lead_a_singleton),
    ("leads_from_length", leads.why_lead_from_length),
)
FOR_FOLLOWING: Topics = (
    ("leaves_it_to_partner", follows.why_leave_it_to_partner),
    ("cannot_win", follows.why_cannot_win),
    ("wins_cheaply", follows.why_win_cheaply),
    ("ruffs", follows.why_ruff),
    ("wins_with_a_master", follows.why_take_it_with_a_master),
    ("third_hand_high", follows.why_third_hand_high),
    ("second_hand_low", follows.why_second_hand_low),
)
