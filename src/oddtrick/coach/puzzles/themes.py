"""The themes of puzzles, and the finding of the one that a solution shows."""

from collections.abc import Callable
from typing import NamedTuple

from oddtrick.coach.puzzles import follow_ideas, lead_ideas
from oddtrick.coach.puzzles.contrast import Contrast

Idea = Callable[[Contrast], str | None]


class Theme(NamedTuple):
    """A theme in a player's words, which fit uptown and downtown alike."""

    title: str
    summary: str
    hardness: int
    """How hard the idea is to think of, from 0 to 4."""


THEMES = {
    "cash": Theme("Winners in order", "Take your winners at the right time.", 0),
    "draw-trumps": Theme("Drawing trumps", "Lead trumps, so that theirs cannot spoil your winners.", 0),
    "ruff": Theme("The ruff", "Win with a trump when another suit is led.", 0),
    "discard": Theme("The right discard", "When you cannot follow suit, keep the card that matters.", 0),
    "step-up": Theme("Stepping up", "Play your good card now, and do not save it.", 1),
    "set-up": Theme("Setting up a suit", "Get their best cards out, and yours become winners.", 1),
    "finesse": Theme("The finesse", "Win with a lesser card by playing after their better one.", 1),
    "entry": Theme("The entry", "Put the lead in the hand that needs it.", 2),
    "void": Theme("Making a void", "Run out of a suit, so that your side can trump it.", 2),
    "force": Theme("Forcing a trump", "Make them spend a trump, and yours grow stronger.", 2),
    "keep-trump": Theme("Keeping a trump", "Do not trump just because you can.", 2),
    "duck": Theme("The duck", "Hold back a card that could win now, to gain later.", 3),
    "throw-in": Theme("The throw-in", "Give them the lead when any lead will help you.", 3),
    "unblock": Theme("Unblocking", "Get your good card out of partner's way.", 3),
    "strip": Theme("Closing the exit", "Take away their safe lead before you give them the lead.", 4),
    "squeeze": Theme("The squeeze", "Lead a winner when they have no card to spare.", 4),
}

_ON_LEAD: tuple[tuple[str, Idea], ...] = (
    ("draw-trumps", lead_ideas.draw_trumps),
    ("ruff", lead_ideas.give_a_ruff),
    ("finesse", lead_ideas.finesse),
    ("unblock", follow_ideas.unblock),
    ("force", lead_ideas.force),
    ("throw-in", lead_ideas.throw_in),
    ("void", follow_ideas.make_a_void),
    ("set-up", lead_ideas.set_up),
    ("entry", lead_ideas.entry),
    ("cash", lead_ideas.cash),
    ("strip", lead_ideas.strip),
    ("squeeze", lead_ideas.squeeze),
)
_FOLLOWING: tuple[tuple[str, Idea], ...] = (
    ("finesse", follow_ideas.finesse),
    ("unblock", follow_ideas.unblock),
    ("duck", follow_ideas.duck),
    ("keep-trump", follow_ideas.keep_trump),
    ("entry", follow_ideas.overtake),
    ("ruff", follow_ideas.ruff),
    ("step-up", follow_ideas.step_up),
    ("void", follow_ideas.make_a_void),
    ("discard", follow_ideas.discard),
)


def find_idea(lines: Contrast) -> tuple[str, str] | None:
    """The first theme that these lines show, and a sentence on how they show it."""
    for theme, idea in _FOLLOWING if lines.start.trick else _ON_LEAD:
        if sentence := idea(lines):
            return theme, sentence
    return None
