"""A stored event: an immutable value, made by applying its changes in order to its set-up."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from oddtrick.events import Event
from oddtrick.rules import OddtrickError
from oddtrick.services.events.actions import Action, EventChange
from oddtrick.services.events.display import Display
from oddtrick.services.events.evening import Evening, applied
from oddtrick.services.events.plan import EventSetup, check_size, first_round
from oddtrick.tables.errors import ConflictError

MOST_ACTIONS = 40_000
MOST_UNDOS = 500
"""Each undo replays what came after its step, so this keeps the cost of opening an event in bounds."""
MOST_STEPS = 1200
"""Steps can be undone during their own round and the next. This covers two rounds of the largest hall."""


class Step(NamedTuple):
    number: int
    """How many actions came before it."""
    action: Action
    text: str
    before: Evening


@dataclass(frozen=True, eq=False, repr=False)
class StoredEvent:
    setup: EventSetup
    evening: Evening
    display: Display
    version: int = 0
    actions: int = 0
    undos: int = 0
    steps: tuple[Step, ...] = ()
    """Those that can still be undone, oldest first."""

    @classmethod
    def begin(cls, setup: EventSetup) -> Self:
        plan = setup.plan
        return cls(setup, Evening(first_round(plan)), Display(plan["title"], plan["minutes"]))

    @property
    def id(self) -> str:
        return self.setup.id

    @property
    def event(self) -> Event:
        return self.evening.event

    def after(self, change: EventChange) -> Self:
        stored = self
        for action in change:
            stored = stored.acted(action)
        return replace(stored, version=self.version + 1)

    def acted(self, action: Action) -> Self:
        """Applies one action within a version, or returns this very value if it changes nothing."""
        if self.actions >= MOST_ACTIONS:
            raise ConflictError(f"This event is full, after {MOST_ACTIONS:,} entries. Begin another.")
        count = self.actions + 1
        if action["kind"] in ("display", "clock"):
            display = self.display.after(action, self.event.round)
            return self if display == self.display else replace(self, actions=count, display=display)
        if action["kind"] == "undo":
            evening, steps = self._without(action["step"])
            return replace(self, actions=count, undos=self.undos + 1, evening=evening, steps=steps)
        evening, text = applied(self.evening, action)
        if evening is self.evening:
            return self
        if action["kind"] in ("join", "rounds"):
            check_size(evening.event)
        steps = (*self.steps[1 - MOST_STEPS :], Step(self.actions, action, text, self.evening))
        if evening.event.round > self.event.round:
            steps = tuple(step for step in steps if step.before.event.round >= self.event.round)
        return replace(self, actions=count, evening=evening, steps=steps)

    def _without(self, number: int) -> tuple[Evening, tuple[Step, ...]]:
        """Goes back to before a step, and takes each later one again. Each must do just what it did."""
        if self.undos >= MOST_UNDOS:
            raise ConflictError(
                f"This event has had its {MOST_UNDOS} undos. Make the opposite change instead."
            )
        at = next((n for n, step in enumerate(self.steps) if step.number == number), None)
        if at is None:
            raise ConflictError("That has been undone already, or is from too long ago to undo.")
        evening, steps = self.steps[at].before, list(self.steps[:at])
        for step in self.steps[at + 1 :]:
            try:
                after, text = applied(evening, step.action)
            except OddtrickError:
                text = ""
            if text != step.text:
                raise ConflictError(
                    f"That cannot be undone, because this came after it and depends on it. {step.text} "
                    + _INSTEAD.get(self.steps[at].action["kind"], "Undo that first.")
                )
            steps.append(step._replace(before=evening))
            evening = after
        return evening, tuple(steps)


_INSTEAD = {
    "result": "Correct the result instead.",
    "correct": "Correct the result again instead.",
    "join": "Mark them as leaving instead.",
    "leave": "Bring them back instead.",
}
