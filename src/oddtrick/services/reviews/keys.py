"""The keys under which reviews are stored. Changing how one is made needs a migration."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from oddtrick.rules import Game, variant_named
from oddtrick.rules.hand import Hand
from oddtrick.rules.record import hand_record
from oddtrick.solver import is_compiled
from oddtrick.tables.seats import Occupant


def review_key(record: Mapping[str, Any], seats: Sequence[Occupant]) -> str:
    """Labels are left out, so that a review that was stored without them keeps its key."""
    named = [{"kind": seat["kind"], "name": seat["name"]} for seat in seats]
    return _running_digests(_digest_of(_game_and_rules(record)), [[record["hands"], named]])[0]


def findings_keys(record: Mapping[str, Any], is_solved: bool) -> list[str]:
    """Returns a key for each hand, of the game up to its end, so that a longer game does not redo it.

    What was found without the compiled solver is partial, and must not outlast the solver's arrival.
    """
    return _running_digests(_digest_of([is_solved, *_game_and_rules(record)]), record["hands"])


class HandKeys(NamedTuple):
    """The `findings_keys` of a game's finished hands, with what is needed to go on from them."""

    keys: tuple[str, ...]
    last_hand: Hand | None
    digest: hashlib._Hash

    @classmethod
    def of(cls, game: Game, earlier: HandKeys | None = None) -> HandKeys:
        """Goes on from the earlier keys, unless their last hand has been taken back."""
        if earlier and earlier._begin(game):
            keys, digest = earlier.keys, earlier.digest.copy()
        else:
            setup = _game_and_rules({"game": game.name, "rules": game.rules})
            keys, digest = (), _digest_of([is_compiled(), *setup])
        hands = game.finished_hands
        later = _running_digests(digest, [hand_record(hand, game.variant) for hand in hands[len(keys) :]])
        return cls((*keys, *later), hands[-1] if hands else None, digest)

    def are_all_of(self, game: Game) -> bool:
        return len(self.keys) == len(game.finished_hands) and self._begin(game)

    def _begin(self, game: Game) -> bool:
        # Games are immutable, so two that have the very same hand have the same hands before it.
        hands, count = game.finished_hands, len(self.keys)
        return 0 < count <= len(hands) and hands[count - 1] is self.last_hand


def _game_and_rules(record: Mapping[str, Any]) -> list[object]:
    """A rule at its default is left out. A new rule's default is the game as it was, so it changes no key."""
    defaults = variant_named(record["game"]).rules({})
    return [
        record["game"],
        {name: value for name, value in record["rules"].items() if value != defaults[name]},
    ]


def _digest_of(first: object) -> hashlib._Hash:
    return hashlib.sha256(json.dumps(first, sort_keys=True).encode())


def _running_digests(digest: hashlib._Hash, parts: Sequence[object]) -> list[str]:
    """Adds each part to the digest, and returns the key after each."""
    keys = []
    for part in parts:
        digest.update(json.dumps(part, sort_keys=True).encode())
        keys.append(digest.hexdigest()[:32])
    return keys
