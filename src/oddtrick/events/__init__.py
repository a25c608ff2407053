"""Drives and tournaments for real cards, as immutable values. `new_event` is the way in."""

from oddtrick.events.adjustments import Adjustment
from oddtrick.events.beginning import new_event
from oddtrick.events.event import Event
from oddtrick.events.movements import MOVEMENTS
from oddtrick.events.prizes import Prize
from oddtrick.events.rounds import Result
from oddtrick.events.standings import Standing

__all__ = ["MOVEMENTS", "Adjustment", "Event", "Prize", "Result", "Standing", "new_event"]
