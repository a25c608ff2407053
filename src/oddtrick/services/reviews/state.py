"""All that is sent about one hand of a review: every position, what was found there, and its story."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from oddtrick.coach.commentary import best_cards, comment, key_moments, kind_of, swing
from oddtrick.coach.reviewing.remarks import remarks
from oddtrick.coach.reviewing.story import tell_story
from oddtrick.coach.reviews import ReviewedMove, positions
from oddtrick.rules import Game
from oddtrick.rules.house_rules import Value
from oddtrick.services.hand_link import SharedHand, judgements_of, write_code
from oddtrick.services.reviews.queue import Progress
from oddtrick.services.reviews.steps import ReviewContract, ReviewStep, contract_of, step_at
from oddtrick.services.worker_input import only_hand
from oddtrick.solver import is_compiled
from oddtrick.tables.seats import Occupant


class ReviewStory(TypedDict):
    """In the text, `{0}` stands for the name of seat 0, and so on. It has only the result until `is_done`."""

    text: str
    moment: int | None
    moments: list[int]


class HandReview(TypedDict):
    game: str
    rules: Mapping[str, Value]
    hand: int
    hands: int
    dealer: int
    arithmetic: tuple[str, ...]
    pile: str
    is_solved: bool
    judged: int
    is_done: bool
    steps: list[ReviewStep]
    swing: list[tuple[int | None, ...]]
    moments: list[int]
    moments_by_seat: list[list[int]]
    contract: ReviewContract | None
    story: ReviewStory
    story_by_seat: list[ReviewStory]
    code: str


class ReviewState(HandReview):
    id: str
    seats: list[Occupant]
    ahead: int


def hand_review(game: Game, hand: int, seats: Sequence[Occupant], progress: Progress) -> HandReview:
    entries, judged = progress.entries, progress.judged
    played, row = game.finished_hands[hand], game.sheet.rows[hand]
    steps = [step_at(position, move) for position, move in positions(game, hand)]
    steps.append(step_at(game.rewound(hand, len(steps)), None))
    for entry, remark in zip(entries, remarks(game, hand, entries, judged), strict=True):
        is_judged = entry.number < judged and is_compiled()
        steps[entry.number] |= {
            "cost": entry.cost,
            "better": entry.better,
            "tricks_after": {str(card): tricks for card, tricks in entry.tricks.items()},
            "kind": kind_of(entry, is_judged),
            "comment": comment(entry, game.variant.trick_word, is_judged),
            "remark": remark,
            "reason": entry.reason,
            "instead": entry.better or (best_cards(entry)[0] if entry.cost else None),
        }
    known, is_done = entries[:judged], judged == len(played.history)
    told = entries if is_done else []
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
        "is_done": is_done,
        "steps": steps,
        "swing": swing(game, entries) if entries else [],
        "moments": [entry.number for entry in key_moments(known)],
        "moments_by_seat": [
            [entry.number for entry in key_moments(known, seat)] for seat in range(game.variant.seats)
        ],
        "contract": contract_of(game, hand),
        "story": _story(game, hand, told, None),
        "story_by_seat": [_story(game, hand, told, seat) for seat in range(game.variant.seats)],
        "code": hand_code(game, hand, seats, progress),
    }


def hand_code(game: Game, hand: int, seats: Sequence[Occupant], progress: Progress) -> str:
    """Returns the code that holds a hand in a link, with its judgements once they are complete."""
    shared = SharedHand(only_hand(game, hand), seats)
    if progress.judged == len(game.finished_hands[hand].history):
        is_by_fixed_work = is_compiled() and not progress.is_outdated
        shared = shared._replace(
            judgements=judgements_of(progress.entries), is_by_fixed_work=is_by_fixed_work
        )
    return write_code(shared)


def _story(game: Game, hand: int, entries: Sequence[ReviewedMove], seat: int | None) -> ReviewStory:
    names = [f"{{{each}}}" for each in range(game.variant.seats)]
    text, moment, moments = tell_story(game, hand, entries, seat, names, is_compiled())
    return {"text": text, "moment": moment, "moments": moments}
