"""A score pad as it is sent to a screen."""

from collections.abc import Mapping
from typing import NotRequired, TypedDict, cast

from oddtrick.rules.house_rules import Value
from oddtrick.rules.pad_questions import Question
from oddtrick.rules.scoring import Outcome
from oddtrick.services.pads.pad import Pad

_WHOLE_CYCLE = 20
"""Dealers and trumps both repeat within this many hands, so a screen that is offline knows what to ask."""


class HandTerms(TypedDict):
    """What is known of a hand before it is played, and which fields are asked after it besides the tricks."""

    dealer: int
    trump: str | None
    fields: tuple[str, ...]


class PadHand(HandTerms):
    """A hand that comes after the end of the game has no points."""

    entry: Outcome
    points: NotRequired[tuple[int, ...]]
    arithmetic: NotRequired[tuple[str, ...]]
    totals: NotRequired[tuple[int, ...]]


class PadState(TypedDict):
    id: str
    game: str
    rules: Mapping[str, Value]
    names: list[str]
    sides: list[str]
    version: int
    may_undo: bool
    total_tricks: int
    levels: list[int]
    questions: tuple[Question, ...]
    hands: list[PadHand]
    next: HandTerms | None
    later: list[HandTerms]
    scores: tuple[int, ...]
    is_over: bool
    winners: tuple[int, ...]


def pad_state(pad: Pad) -> PadState:
    scored, setup = pad.score_pad, pad.setup
    variant, rules, played = scored.sheet.variant, scored.sheet.rules, len(scored.rows)

    def terms(number: int) -> HandTerms:
        return {
            "dealer": (setup.dealer + number) % variant.seats,
            "trump": variant.known_trump(rules, number),
            "fields": variant.fields_to_ask(rules, number),
        }

    hands = [cast(PadHand, {**terms(number), "entry": entry}) for number, entry in enumerate(scored.outcomes)]
    for hand, (_, _, score, totals) in zip(hands, scored.rows, strict=False):
        hand.update({"points": score.points, "arithmetic": score.arithmetic, "totals": totals})
    to_come = [] if scored.is_over else [terms(played + ahead) for ahead in range(_WHOLE_CYCLE + 1)]
    return {
        "id": setup.id,
        "game": setup.game,
        "rules": setup.rules,
        "names": setup.names,
        "sides": pad.side_names,
        "version": pad.version,
        "may_undo": pad.may_undo,
        "total_tricks": variant.total_tricks(rules),
        "levels": list(variant.bid_levels(rules)),
        "questions": variant.pad_questions(rules),
        "hands": hands,
        "next": to_come[0] if to_come else None,
        "later": to_come[1:],
        "scores": scored.scores,
        "is_over": scored.is_over,
        "winners": scored.winners,
    }
