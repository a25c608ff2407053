"""The keys under which reviews are stored. Changing how one is made needs a migration."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any

from oddtrick.rules import variant_named
from oddtrick.tables.seats import Occupant


def review_key(record: Mapping[str, Any], seats: Sequence[Occupant]) -> str:
    return _running_digests(_game_and_rules(record), [[record["hands"], seats]])[0]


def findings_keys(record: Mapping[str, Any], is_solved: bool) -> list[str]:
    """Returns a key for each hand, of the game up to its end, so that a longer game does not redo it.

    What was found without the compiled solver is partial, and must not outlast the solver's arrival.
    """
    return _running_digests([is_solved, *_game_and_rules(record)], record["hands"])


def _game_and_rules(record: Mapping[str, Any]) -> list[object]:
    """A rule at its default is left out. A new rule's default is the game as it was, so it changes no key."""
    defaults = variant_named(record["game"]).rules({})
    return [
        record["game"],
        {name: value for name, value in record["rules"].items() if value != defaults[name]},
    ]


def _running_digests(first: object, parts: Sequence[object]) -> list[str]:
    digest, keys = hashlib.sha256(), []
    for part in first, *parts:
        digest.update(json.dumps(part, sort_keys=True).encode())
        keys.append(digest.hexdigest()[:32])
    return keys[1:]
