"""All that is sent about one hand of a review: a picture of every position, and what was found there."""

from collections.abc import Sequence
from typing import Any

from oddtrick.coach.commentary import comment, key_moments, kind_of, swing
from oddtrick.coach.reviews import ReviewedMove, positions
from oddtrick.rules import Card, Game
from oddtrick.solver import is_compiled


def review_state(game: Game, hand: int, entries: Sequence[ReviewedMove], judged: int) -> dict[str, Any]:
    """`entries` is empty until the costs are known, and the first `judged` of them have been judged."""
    played, row = game.finished_hands[hand], game.sheet.rows[hand]
    steps = [_picture(position) | {"move": move} for position, move in positions(game, hand)]
    steps.append(_picture(game.rewound(hand, len(steps))) | {"move": None})
    for entry in entries:
        is_judged = entry.number < judged and is_compiled()
        steps[entry.number] |= {
            "cost": entry.cost,
            "better": entry.better,
            "tricks_after": entry.tricks,
            "kind": kind_of(entry, is_judged),
            "comment": comment(entry, game.variant.trick_word, is_judged),
        }
    known = entries[:judged]
    return {
        "game": game.name,
        "rules": dict(game.rules),
        "hand": hand,
        "hands": len(game.finished_hands),
        "dealer": played.dealer,
        "arithmetic": row.score.arithmetic,
        "pile": game.variant.extra_pile,
        "is_solved": is_compiled(),
        "judged": judged,
        "is_done": judged == len(played.history),
        "steps": steps,
        "swing": swing(game, entries) if entries else [],
        "moments": [entry.number for entry in key_moments(known)],
        "moments_by_seat": [
            [entry.number for entry in key_moments(known, seat)] for seat in range(game.variant.seats)
        ],
    }


def _picture(position: Game) -> dict[str, Any]:
    hand, view = position.latest_hand, position.view(None)
    assert hand is not None
    play = hand.stage.play
    gone = {card for cards in play.hands for card in cards} | {m for m in hand.moves if isinstance(m, Card)}
    # The pile as dealt comes first, so that a stock keeps its order.
    deck = dict.fromkeys([*hand.deal.extra, *play.rules.sort(position.variant.deck(position.rules))])
    last = play.past[-1] if play.past and not play.trick else None
    return {
        "phase": view.phase,
        "turn": view.turn,
        "trump": view.trump,
        "low": play.rules.low,
        "hands": play.hands,
        "aside": [card for card in deck if card not in gone],
        "trick": last.cards if last else play.trick,
        "leader": last.leader if last else view.leader,
        "winner": last and last.winner,
        "tricks": view.tricks,
        "tricks_needed": view.tricks_needed,
    }
