"""Divides an event's actions into changes that are quick to judge, to read and to replay."""

from collections.abc import Iterable, Iterator

from oddtrick.services.events.actions import Action, EventChange

LARGEST_CHANGE = 250
"""In results, or their equal in other actions."""
_UNDO_COST, _OTHER_COST = LARGEST_CHANGE, 10


def cost_of(change: EventChange) -> int:
    """A result concerns one table. Other actions may go through the whole hall, and an undo repeats many."""
    return sum(map(_cost, change))


def batched(actions: Iterable[Action]) -> Iterator[EventChange]:
    batch: EventChange = []
    cost = 0
    for action in actions:
        if (cost := cost + _cost(action)) > LARGEST_CHANGE:
            yield batch
            batch, cost = [], _cost(action)
        batch.append(action)
    if batch:
        yield batch


def _cost(action: Action) -> int:
    return 1 if action["kind"] == "result" else _UNDO_COST if action["kind"] == "undo" else _OTHER_COST
