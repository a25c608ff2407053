"""Scores a hand that was played elsewhere."""

from collections.abc import Iterable, Mapping, Sequence, Set

from oddtrick.rules.errors import SetupError
from oddtrick.rules.games import variant_named
from oddtrick.rules.moves import Bid
from oddtrick.rules.scoring import HandScore, Outcome
from oddtrick.rules.variant import Variant
from oddtrick.rules.wording import quote


def score_hand(
    name: str,
    /,
    tricks: Sequence[int],
    *,
    widow: int | None = None,
    declarer: int | None = None,
    bid: str | None = None,
    honours_held: Sequence[int] | None = None,
    scores: Sequence[int] | None = None,
    hand_number: int = 0,
    **rules: object,
) -> HandScore:
    """The points for one hand, and their arithmetic. Other keywords are house rules.

    Only honours depend on `scores`, the totals before the hand, and on `hand_number`, which counts from 0.
    """
    variant = variant_named(name)
    if type(hand_number) is not int or hand_number < 0:
        raise SetupError(f"hand_number counts from 0, so it cannot be {quote(hand_number)}.")
    outcome = read_outcome(variant, tricks, widow, declarer, bid, honours_held)
    totals = (0,) * variant.sides if scores is None else _by_side("scores", scores, variant)
    return variant.score(outcome, variant.rules(rules), totals, hand_number)


def read_outcome(
    variant: Variant,
    tricks: Sequence[int],
    widow: int | None = None,
    declarer: int | None = None,
    bid: str | None = None,
    honours: Sequence[int] | None = None,
) -> Outcome:
    """An `Outcome` from what someone typed. The game's scoring checks that it is possible."""
    outcome = Outcome(
        _by_side("tricks", tricks, variant),
        widow,
        declarer,
        None if bid is None else Bid(bid),
        None if honours is None else _by_side("honours", honours, variant),
    )
    for field, value in outcome._asdict().items():
        if value is not None and field not in ("tricks", *variant.outcome_fields):
            raise SetupError(f"{variant.title} has no {field}.")
    return outcome


def _by_side(name: str, numbers: Iterable[int], variant: Variant) -> tuple[int, ...]:
    in_order = isinstance(numbers, Iterable) and not isinstance(numbers, Set | Mapping)
    given = tuple(numbers) if in_order else ()
    if len(given) != variant.sides or any(type(number) is not int for number in given):
        raise SetupError(
            f"Give the {name} as {variant.sides} whole numbers, one a side, not {quote(numbers)}."
        )
    return given
