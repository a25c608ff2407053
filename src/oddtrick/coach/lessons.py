"""A guided first hand. Ideas wait for their moment, so the lesson follows whatever the learner plays."""

from oddtrick.bots.heuristics.position import Position
from oddtrick.coach.course.guided import GUIDED_HANDS
from oddtrick.coach.games import COACHES
from oddtrick.coach.lesson_ideas import LEARNER, Step
from oddtrick.rules import Game, new_game, variant_named

__all__ = ["LEARNER", "LEVEL", "Step", "first_hand", "step_for"]

LEVEL = "medium"
"""The level of a lesson's bots. It uses no chance, so the deal unfolds as it was chosen to."""


def first_hand(name: str) -> Game:
    variant = variant_named(name)
    guided = GUIDED_HANDS[variant.name]
    return new_game(variant.name, guided.dealer, hands=1).deal(hands=guided.hands, **guided.pile)


def step_for(game: Game) -> Step | None:
    """What to tell the learner now: at most one new idea on each of their turns, and the score at the end."""
    coach, guided, hand = COACHES[game.name], GUIDED_HANDS[game.name], game.latest_hand
    assert hand is not None
    if hand.is_over:
        return Step("How the hand scored", guided.summary(game.view(LEARNER)))
    if game.turn != LEARNER:
        return None
    untold, position, step = list(guided.ideas), game.rewound(hand.number), None
    phase_before = None
    for move in (*hand.moves, None):
        if position.turn == LEARNER and not coach.continues_a_choice(phase_before, position.phase):
            step, seen = None, Position(position.view(LEARNER))
            for idea in untold:
                if text := idea.text(seen):
                    step = Step(idea.title, text, guided.primer if len(untold) == len(guided.ideas) else ())
                    untold.remove(idea)
                    break
        phase_before, position = position.phase, position.after(move) if move else position
    return step
