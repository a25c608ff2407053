"""A score pad as it is sent to a screen."""

from collections.abc import Mapping
from typing import NotRequired, TypedDict, cast

from oddtrick.rules import ScorePad
from oddtrick.rules.house_rules import Value
from oddtrick.rules.pad_questions import Question
from oddtrick.rules.scoring import Outcome, SetCount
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


class PadGame(TypedDict):
    """A game that was finished earlier in the evening."""

    hands: list[PadHand]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    ending: str | None


class PadState(TypedDict):
    """`hands`, `scores`, `sets`, `is_over`, `winners` and `ending` are those of the latest game."""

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
    sets: SetCount | None
    is_over: bool
    winners: tuple[int, ...]
    ending: str | None
    announcements: list[str]
    """What is worth saying after the latest hand, such as that it was a Boston."""
    may_redo: bool
    undo: str | None
    """What an undo would take back, such as `hand 3`."""
    redo: str | None
    earlier_games: list[PadGame]
    games_won: list[int]
    """By side. A game that ends in a tie counts for nobody."""
    next_game: list[HandTerms]
    """Once the game is over: the first hands of the next, as `next` and `later` will give them."""
    sweeps: list[int]
    """By side: the hands of the latest game in which it took every trick. In Bid Whist those are Bostons."""


def pad_state(pad: Pad) -> PadState:
    *earlier, game = pad.games
    variant, rules, sweep = pad.variant, game.sheet.rules, game.sheet.sweep
    to_come = [] if game.is_over else _whole_cycle(game, game.sheet.first_dealer, len(game.rows))
    next_first_dealer = game.sheet.first_dealer + len(game.outcomes)
    return {
        "id": pad.id,
        "game": pad.setup.game,
        "rules": pad.setup.rules,
        "names": pad.names,
        "sides": pad.side_names,
        "version": pad.version,
        "may_undo": pad.last_step is not None,
        "total_tricks": variant.total_tricks(rules),
        "levels": list(variant.bid_levels(rules)),
        "questions": variant.pad_questions(rules),
        **_game_state(game, pad.side_names),
        "next": to_come[0] if to_come else None,
        "later": to_come[1:],
        "sets": game.sheet.set_count,
        "is_over": game.is_over,
        "announcements": list(filter(None, (sweep and sweep.told(pad.side_names), game.sheet.overtime))),
        "may_redo": pad.undone is not None,
        "undo": pad.last_step.description if pad.last_step else None,
        "redo": pad.undone.step.description if pad.undone else None,
        "earlier_games": [_game_state(each, pad.side_names) for each in earlier],
        "games_won": [sum(each.winners == (side,) for each in pad.games) for side in range(variant.sides)],
        "next_game": _whole_cycle(game, next_first_dealer, 0) if game.is_over else [],
        "sweeps": _sweeps(game),
    }


def _sweeps(game: ScorePad) -> list[int]:
    variant, rules = game.sheet.variant, game.sheet.rules
    sides = [sweep.side for row in game.rows if (sweep := variant.sweep(row.outcome, rules))]
    return [sides.count(side) for side in range(variant.sides)]


def _game_state(game: ScorePad, sides: list[str]) -> PadGame:
    hands = [
        cast(PadHand, {**_terms(game, game.sheet.first_dealer, number), "entry": entry})
        for number, entry in enumerate(game.outcomes)
    ]
    for hand, (_, _, score, totals) in zip(hands, game.rows, strict=False):
        hand.update({"points": score.points, "arithmetic": score.arithmetic, "totals": totals})
    ending = game.sheet.ending
    return {
        "hands": hands,
        "scores": game.scores,
        "winners": game.winners,
        "ending": ending.told(sides) if ending else None,
    }


def _whole_cycle(game: ScorePad, first_dealer: int, start: int) -> list[HandTerms]:
    return [_terms(game, first_dealer, start + ahead) for ahead in range(_WHOLE_CYCLE + 1)]


def _terms(game: ScorePad, first_dealer: int, number: int) -> HandTerms:
    variant, rules = game.sheet.variant, game.sheet.rules
    return {
        "dealer": (first_dealer + number) % variant.seats,
        "trump": variant.known_trump(rules, number),
        "fields": variant.fields_to_ask(rules, number),
    }
