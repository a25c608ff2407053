"""The chapters in order. A learner takes the basics, and then any one game."""

from oddtrick.coach.course.chapters import Chapter
from oddtrick.coach.course.steps import basics, bid, german, whist, widow
from oddtrick.rules import VARIANTS

_STEPS = {"whist": whist.STEPS, "german": german.STEPS, "widow": widow.STEPS, "bid": bid.STEPS}

CHAPTERS = (
    Chapter("basics", "The basics", None, basics.STEPS),
    *(Chapter(name, VARIANTS[name].title, name, steps) for name, steps in _STEPS.items()),
)
