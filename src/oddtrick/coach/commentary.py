"""Presents a reviewed hand to a person: how it swung, which moments mattered, and what to say of each."""

from collections.abc import Sequence
from typing import Literal

from oddtrick.coach.games import COACHES
from oddtrick.coach.reviews import ReviewedMove
from oddtrick.rules import Bid, Card, Discard, Game, Move
from oddtrick.rules.wording import counted, listed

MOST_MOMENTS = 5
_NO_WORSE = 0.1
"""A move within this many tricks of the expert's was as good, for all that sampling can tell."""
_MOVE_NAMES = {move: name for coach in COACHES.values() for move, name in coach.move_names.items()}

MomentKind = Literal["mistake", "unlucky", "costly"]


def swing(game: Game, entries: Sequence[ReviewedMove]) -> list[tuple[int | None, ...]]:
    """The tricks that each side can be sure of with all cards open, before each move and at the end.

    Among three, a player's figure is renewed only on their own turn.
    """
    variant, final = game.variant, game.sheet.rows[entries[0].hand].outcome.tricks
    sure: list[int | None] = [None] * variant.sides
    figures = []
    for entry in entries:
        side = variant.side_of(entry.seat)
        if entry.tricks:
            sure[side] = best = max(entry.tricks.values())
            if variant.sides == 2:
                sure[1 - side] = sum(final) - best
        figures.append(tuple(sure))
        if entry.tricks:
            sure[side] = entry.tricks[Card(entry.move)]
    return [*figures, final]


def key_moments(entries: Sequence[ReviewedMove], seat: int | None = None) -> list[ReviewedMove]:
    """The few moves that mattered most, in the order played. Mistakes rank above costly bad luck."""
    notable = [entry for entry in entries if (entry.better or entry.cost) and seat in (None, entry.seat)]
    ranked = sorted(notable, key=lambda entry: -(bool(entry.better) + entry.gain + 0.9 * (entry.cost or 0)))
    return sorted(ranked[:MOST_MOMENTS], key=lambda entry: entry.number)


def best_cards(entry: ReviewedMove) -> list[Card]:
    """The cards that take the most tricks with all cards open."""
    most = max(entry.tricks.values(), default=0)
    return [card for card, tricks in entry.tricks.items() if tricks == most]


def kind_of(entry: ReviewedMove, is_judged: bool) -> MomentKind | None:
    """Classes a move as a `mistake`, as `unlucky`, or as `costly` where it is not known which."""
    if entry.better:
        return "mistake"
    return ("unlucky" if is_judged and entry.gain < _NO_WORSE else "costly") if entry.cost else None


def comment(entry: ReviewedMove, trick_word: str, is_judged: bool) -> str:
    cost = counted(entry.cost or 0, trick_word)
    if entry.better:
        if entry.reason:
            verdict = f"Better was {named(entry.better)}. {entry.reason}"
        else:  # as an earlier release stored and told it
            better = named(entry.better).removeprefix("naming ")
            verdict = f"On what the player could know, {better} was clearly better."
        if entry.cost is None:
            return verdict
        return f"{verdict} {f'It cost {cost}' if entry.cost else 'It cost nothing'} as the cards lay."
    if not entry.cost:
        return ""
    best = [card.label for card in best_cards(entry)]
    instead = f"the {listed(best)}" if len(best) <= 3 else f"any of {len(best)} other cards"
    fact = f"With all cards open it cost {cost}, against {instead}."
    if not is_judged:
        return fact
    if entry.gain >= _NO_WORSE:
        return f"{fact} It may have been a slip, but not a clear one on what the player could know."
    return f"{fact} On what the player could know, nothing was clearly better for the score."


def named(move: Move) -> str:
    """A move as the subject of a sentence: `the K♠`, `passing`, `naming hearts`."""
    if isinstance(move, Discard):
        return f"putting away the {move.card.label}"
    if isinstance(move, Card):
        return f"the {move.label}"
    return _MOVE_NAMES.get(move, move.label if isinstance(move, Bid) else f"naming {move.label}")
