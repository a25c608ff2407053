"""The kinds of evening that an organiser chooses among, each with its options and their defaults."""

from functools import cache
from typing import TypedDict

from oddtrick.events.event import PLAYOFFS
from oddtrick.events.games import SCORINGS
from oddtrick.events.movements import MOVEMENTS, Movement
from oddtrick.rules.house_rules import Value
from oddtrick.rules.wording import counted, listed
from oddtrick.services.catalogue import HouseRuleInfo, catalogue
from oddtrick.services.events.display import LONGEST_TITLE, MOST_MINUTES
from oddtrick.services.events.name_list_rows import LARGEST_LIST_KB


class EventKind(TypedDict):
    """One game, played with one movement."""

    game: str
    movement: str
    title: str
    usual: str | None
    """For each game's first kind, a few words that say that it is the usual one."""
    takes: str
    """Who can enter, and how many."""
    description: str
    is_for_pairs: bool
    playoff_choices: list[int]
    rules: dict[str, Value]
    """The house rules to send, unless the organiser changes them. One that is `null` is left out."""
    options: list[HouseRuleInfo]
    """The house rules that shape a round."""
    pad_rules: list[str]
    """The names of the game's other house rules, where they matter to a table's score pad."""


class EventKinds(TypedDict):
    kinds: list[EventKind]
    longest_title: int
    most_minutes: int
    largest_list_kb: int


_DESCRIPTIONS = {
    "semi-partner": "The winners stay, as partners. One loser goes up a table and the other goes down.",
    "progressive": "The winners stay, but take new partners. One loser goes up a table and the other down.",
    "partners": "Partners stay together. The winning pair stays, and the losing pair goes up a table.",
    "rotation": "Everyone partners everyone else once, and plays against them twice, to a fixed schedule.",
    "round-robin": "Partners stay together, and play each other pair once. A play-off can follow.",
}
_USUAL = {
    ("whist", "semi-partner"): "The usual Whist drive",
    ("bid", "round-robin"): "The usual Bid Whist tournament",
}
# A schedule has few rounds, so each needs several hands to fill an evening.
_WHIST_HANDS = {"rotation": 2, "round-robin": 4}
_MOST_WHIST_HANDS = 12


@cache
def event_kinds() -> EventKinds:
    house_rules = {game["name"]: game["house_rules"] for game in catalogue(None)["games"]}
    return {
        "kinds": [
            _kind(game, movement, {rule["name"]: rule for rule in house_rules[game]})
            for game in SCORINGS
            for movement in sorted(MOVEMENTS.values(), key=lambda each: (game, each.name) not in _USUAL)
        ],
        "longest_title": LONGEST_TITLE,
        "most_minutes": MOST_MINUTES,
        "largest_list_kb": LARGEST_LIST_KB,
    }


def _kind(game: str, movement: Movement, rules: dict[str, HouseRuleInfo]) -> EventKind:
    defaults, options, pad_rules = _OPTIONS[game](movement, rules)
    return {
        "game": game,
        "movement": movement.name,
        "title": movement.title,
        "usual": _USUAL.get((game, movement.name)),
        "takes": f"For {listed(movement.sizes)} players"
        if movement.sizes
        else f"For {movement.seats} or more {movement.noun}s",
        "description": _DESCRIPTIONS[movement.name],
        "is_for_pairs": movement.is_for_pairs,
        "playoff_choices": [0, *PLAYOFFS] if movement.has_playoff else [],
        "rules": defaults,
        "options": options,
        "pad_rules": pad_rules,
    }


_Options = tuple[dict[str, Value], list[HouseRuleInfo], list[str]]


def _whist_options(movement: Movement, rules: dict[str, HouseRuleInfo]) -> _Options:
    """Only tricks count at an event, so honours and the target are not offered."""
    trumps = rules["trumps"].copy()
    trumps["default"] = "rotate"
    if movement.name == "semi-partner":
        return {"trumps": "rotate"}, [trumps], []
    usual, counts = _WHIST_HANDS.get(movement.name, 1), range(1, _MOST_WHIST_HANDS + 1)
    ties = (
        "A drive needs a winner, so a tied table must cut for it." if movement.is_drive else "A tie stands."
    )
    hands: HouseRuleInfo = {
        **rules["hands"],
        "title": "Hands in a round",
        "help": f"With an even number of hands, the tricks can be level. {ties}",
        "default": usual,
        "values": list(counts),
        "min": None,
        "max": None,
        "labels": [{"value": count, "label": counted(count, "hand")} for count in counts],
    }
    return {"trumps": "rotate", "hands": usual}, [trumps, hands], []


def _bid_options(_: Movement, rules: dict[str, HouseRuleInfo]) -> _Options:
    target: HouseRuleInfo = {
        **rules["target"],
        "title": "Points to win a game",
        "help": "A score that such a game cannot reach is refused. "
        "Empty the box for no target, as when you play only to the clock.",
        "default": None,
        "labels": [{"value": None, "label": "no target"}],
    }
    hands: HouseRuleInfo = {**rules["hands"], "title": "Hands in a game"}
    others = [name for name in rules if name not in ("target", "hands")]
    return {"target": rules["target"]["default"], "hands": None}, [target, hands], others


_OPTIONS = {"whist": _whist_options, "bid": _bid_options}
