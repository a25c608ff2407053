"""All that a table or a pad can be set up with."""

from collections.abc import Sequence
from typing import TypedDict

from oddtrick.bots import available_levels
from oddtrick.coach.course import ChapterInfo, outline
from oddtrick.coach.glossary import TERMS
from oddtrick.rules import VARIANTS
from oddtrick.rules.guide import guide, has_convention_card
from oddtrick.rules.house_rules import HouseRule, Preset, Value
from oddtrick.rules.variant import Variant
from oddtrick.rules.wording import listed, quote
from oddtrick.tables.errors import NotFoundError


class ValueLabel(TypedDict):
    value: Value
    label: str


class HouseRuleInfo(TypedDict):
    """A rule has either `values`, or `min` and `max`."""

    name: str
    default: Value
    help: str
    values: Sequence[Value] | None
    min: int | None
    max: int | None
    title: str
    labels: list[ValueLabel]
    """A player's words for each of the `values`, or for a default that is not a number."""
    needs: dict[str, Value]
    """The values of other rules without which this one does nothing."""


class GameInfo(TypedDict):
    name: str
    title: str
    summary: str
    seats: int
    sides: int
    trick_word: str
    house_rules: list[HouseRuleInfo]
    presets: tuple[Preset, ...]
    has_convention_card: bool


class Catalogue(TypedDict):
    games: list[GameInfo]
    levels: list[str]
    default_level: str
    base_url: str | None
    terms: dict[str, str]
    course: list[ChapterInfo]


def catalogue(base_url: str | None) -> Catalogue:
    return {
        "games": [_game(variant) for variant in VARIANTS.values()],
        "levels": list(available_levels()),
        "default_level": available_levels()[-1],
        "base_url": base_url,
        "terms": TERMS,
        "course": outline(),
    }


def guide_markdown(name: str, settings: Sequence[str] = ()) -> str:
    """A game's guide under some house rules, each written as `name=value`."""
    if name not in VARIANTS:
        raise NotFoundError(f"There is no game {quote(name)}. Choose {listed(VARIANTS)}.")
    chosen = {}
    for setting in settings:
        rule, _, text = setting.partition("=")
        chosen[rule] = VARIANTS[name].house_rule(rule).from_text(text)
    return guide(name, chosen)


def _game(variant: Variant) -> GameInfo:
    return {
        "name": variant.name,
        "title": variant.title,
        "summary": variant.summary,
        "seats": variant.seats,
        "sides": variant.sides,
        "trick_word": variant.trick_word,
        "house_rules": [_house_rule(rule) for rule in variant.house_rules],
        "presets": variant.presets,
        "has_convention_card": has_convention_card(variant.name),
    }


def _house_rule(rule: HouseRule) -> HouseRuleInfo:
    span = rule.values if isinstance(rule.values, range) else None
    named = rule.labels if span else rule.values
    return {
        "name": rule.name,
        "default": rule.default,
        "help": rule.help,
        "values": None if span else rule.values,
        "min": span[0] if span else None,
        "max": span[-1] if span else None,
        "title": rule.title,
        "labels": [{"value": value, "label": rule.label(value)} for value in named],
        "needs": dict(rule.needs),
    }
