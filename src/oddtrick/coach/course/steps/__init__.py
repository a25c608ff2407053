"""The chapters in order. A learner takes the basics, and then any one game."""

from oddtrick.coach.course.chapters import Chapter, guided_step
from oddtrick.coach.course.steps import basics
from oddtrick.rules import VARIANTS

_OWN = {name: (guided_step(name),) for name in VARIANTS}

CHAPTERS = (
    Chapter("basics", "The basics", None, basics.STEPS),
    *(Chapter(name, variant.title, name, _OWN[name]) for name, variant in VARIANTS.items()),
)
