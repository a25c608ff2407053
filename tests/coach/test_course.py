"""Walks every legal choice of every exercise, and checks its claims with the solver and the expert."""

import random
import re
from functools import cache, reduce
from typing import NamedTuple

import pytest
from playouts import GAMES

from oddtrick import VARIANTS, bot, dumps, loads
from oddtrick.bots.heuristics.conventions import conventions_shown
from oddtrick.coach import course
from oddtrick.coach.course.guided import GUIDED_HANDS
from oddtrick.coach.course.tasks import Choice, Goal
from oddtrick.coach.exercise import Remark
from oddtrick.coach.glossary import TERMS
from oddtrick.coach.lessons import LEARNER, first_hand, step_for
from oddtrick.rules import Card, Game
from oddtrick.rules.moves import CARDS
from oddtrick.services.catalogue import catalogue
from oddtrick.solver import api, solve_moves

BASICS, *OWN_CHAPTERS = course.CHAPTERS
STEPS = [step for chapter in course.CHAPTERS for step in chapter.steps]
EXERCISES = [exercise for step in STEPS for exercise in step.exercises]
GOALS = [exercise for exercise in EXERCISES if isinstance(exercise, Goal)]
CHOICES = [exercise for exercise in EXERCISES if isinstance(exercise, Choice)]
LONGEST_TEXT = 200
RELEASED_IDS = """
    ranks tricks turns following trumps partners
    whist-rules whist-hand third-hand-high second-hand-low drawing-trumps long-suits counting finesse
    opening-leads partners-signals
    german-stock german-second-stage german-hand german-prizes german-price german-ending
    widow-rules widow-swap widow-hand widow-when widow-play
    bid-downtown bid-jokers bid-bidding bid-kitty bid-hand bid-valuing bid-listening bid-discard bid-declaring
    bid-helping
"""


def each(exercises):
    return pytest.mark.parametrize("exercise", exercises, ids=lambda exercise: exercise.id)


class Point(NamedTuple):
    game: Game
    remark: Remark


@cache
def walked(exercise_id):
    """Every position that a learner can reach. Of a discard's thousands, one is kept for each remark."""
    exercise, points = course.exercise(exercise_id), {}

    def walk(game, moves):
        remark = exercise.remark(game)
        points.setdefault(remark if exercise.game.phase == "discard" else len(points), Point(game, remark))
        if remark.result != "playing":
            return
        assert game.turn is not None, "The hand ended before the exercise did."
        if game.turn != LEARNER:
            moves = [exercise.reply(game)]
        for place, move in enumerate(moves):
            after = game.after(move)
            walk(after, moves[place + 1 :] if after.phase == "discard" else after.legal_moves)

    walk(exercise.game, exercise.game.legal_moves)
    return list(points.values())


def answered(exercise, game):
    """Plays the exercise's own answers to its end."""
    while (remark := exercise.remark(game)).result == "playing":
        moves = exercise.answer(game) if game.turn == LEARNER else [exercise.reply(game)]
        game = reduce(Game.after, moves, game)
    return Point(game, remark)


def test_the_path_is_the_basics_and_then_a_chapter_for_each_game():
    assert set(RELEASED_IDS.split()) <= {step.id for step in STEPS}, "Progress is stored under these ids."
    assert len({step.id for step in STEPS}) == len(STEPS)
    assert (BASICS.game, sorted(chapter.game for chapter in OWN_CHAPTERS)) == (None, sorted(GAMES))
    for chapter in OWN_CHAPTERS:
        (place,) = [i for i, step in enumerate(chapter.steps) if step.guided_game == chapter.game]
        assert 0 < place < len(chapter.steps) - 1
        assert {exercise.game.name for step in chapter.steps for exercise in step.exercises} == {chapter.game}
    assert all(step.guided_game or 2 <= len(step.exercises) <= 4 for step in STEPS)


def test_the_outline_and_the_ids_lead_through_each_chapter():
    for chapter in catalogue(None)["course"]:
        places = [
            f"{step['id']}.{number + 1}" if number else step["id"]
            for step in chapter["steps"]
            for number in range(step["exercises"] or 1)
        ]
        assert [course.after(place) for place in places] == [*places[1:], None]
        for place in places:
            step, exercise = course.step(place), course.exercise(place)
            assert step.id == place.partition(".")[0]
            assert (
                exercise is None if step.guided_game else (exercise.id, exercise.title) == (place, step.title)
            )
    for unknown in "", "ranks.1", "ranks.9", "Ranks":
        assert (course.step(unknown), course.exercise(unknown), course.after(unknown)) == (None, None, None)


@each(EXERCISES)
def test_every_choice_ends_with_a_reason_that_fits_a_phone(exercise):
    start, *points = walked(exercise.id)
    assert (start.game.turn, start.remark) == (LEARNER, Remark(exercise.ask))
    assert loads(dumps(start.game)).view(LEARNER) == start.game.view(LEARNER)
    endings = [remark for _, remark in points if remark.result != "playing"]
    assert {remark.result for remark in endings} == {"solved", "missed"}
    for text in {exercise.ask, *(remark.text for remark in endings)}:
        assert len(text) > 20 and not re.search("None|[{}]|  ", text)
    assert max(len(remark.text) for _, remark in (start, *points)) <= LONGEST_TEXT


@each(EXERCISES)
def test_every_sentence_that_is_written_can_be_said(exercise):
    said = {remark.text for _, remark in walked(exercise.id)}
    if isinstance(exercise, Goal):
        written = [text for turn in exercise.then for text in (turn.ask, *turn.wrong.values())]
    else:
        written = [*exercise.right.values(), *exercise.needed.values()]
    for text in *written, *exercise.wrong.values():
        pattern = re.sub(r"\\{\w+\\}", ".+", re.escape(text))
        assert any(re.fullmatch(pattern, sentence) for sentence in said), text


@each(EXERCISES)
def test_the_answer_solves_it_from_wherever_it_can_still_be_solved(exercise):
    assert answered(exercise, exercise.game).remark.result == "solved"
    if isinstance(exercise, Goal):
        for game, remark in walked(exercise.id):
            assert answered(exercise, game).remark.result == remark.result.replace("playing", "solved")


def test_a_discard_that_is_begun_can_be_answered_to_its_end():
    exercise = course.exercise("bid-discard.3")
    assert answered(exercise, exercise.game.after("discard 9H 8C")).remark.result == "solved"
    assert "both jokers" in exercise.remark(exercise.game.after("discard BJ 9H 3H 8C 5C 6D")).text


@each([exercise for exercise in EXERCISES if not exercise.is_open])
def test_a_closed_exercise_names_only_cards_that_the_learner_has_seen(exercise):
    for game, remark in walked(exercise.id):
        if named := set(re.findall(r"\w+[♠♥♦♣]", remark.text)):
            view = game.view(LEARNER)
            seen = {*view.hand, *view.played, *re.findall(r"\b[2-9TJQKA][SHDC]\b", repr(view.details))}
            assert named <= {card.label for card in CARDS if card in seen}, remark.text
        assert remark.result == "missed" or not remark.line


@each(GOALS)
def test_a_goal_is_the_most_that_can_be_had_and_only_a_card_that_loses_it_is_a_miss(exercise):
    assert max(solve_moves(exercise.game).values()) == exercise.tricks
    target = exercise.game.tricks[LEARNER] + exercise.tricks
    for game, remark in walked(exercise.id):
        if remark.result == "missed":
            end = reduce(Game.after, remark.line, game)
            assert end.turn is None and end.tricks[LEARNER] < target
        elif remark.result == "playing" and game.turn == LEARNER:
            for card, tricks in solve_moves(game).items():
                is_missed = exercise.remark(game.after(card)).result == "missed"
                assert is_missed == (game.tricks[LEARNER] + tricks < target)


@each(GOALS)
def test_a_goal_is_played_the_same_without_the_compiled_solver(exercise, monkeypatch):
    compiled = answered(exercise, exercise.game)
    monkeypatch.setattr(api, "is_compiled", lambda: False)
    assert answered(exercise, exercise.game) == compiled


@each(course.step("counting").exercises)
def test_counting_is_sure_wherever_the_unseen_cards_lie(exercise):
    (card,), view, rng = exercise.answer(exercise.game), exercise.game.view(LEARNER), random.Random(1)
    for game in (view.sample(rng) for _ in range(60)):
        if isinstance(exercise, Goal):
            assert solve_moves(game)[card] == exercise.tricks
        else:
            unplayed = [other for seat in (1, 2, 3) for other in game.view(seat).hand]
            assert view.trick_rules.winning_card([card, *unplayed]) is card


@each([choice for choice in CHOICES if re.search(r"\b(Win|Beat) |one that wins|sure winner", choice.ask)])
def test_where_the_task_is_to_win_the_trick_each_right_card_wins_it(exercise):
    for game, remark in walked(exercise.id):
        if remark.result == "solved":
            assert game.view(LEARNER).past_tricks[-1].winner == LEARNER


WINNERS = {
    r"West (wins|ruffs)|West has no diamonds, and ruffs|West's ace caught|West had to spend": {1},
    r"Your partner('s \w+)? (must )?wins?|your partner's ace (took|was needed)": {2},
    r"East's \w+ wins|East's 3♠|East's king beat your partner": {-1},
    r"[Tt]he opponents win it|is ruffed|forced out the ace|beats your \w+[♠♥♦♣]|beats it": {1, 3},
}


@pytest.mark.parametrize("claim", WINNERS, ids=["west", "partner", "east", "opponents"])
def test_whoever_is_said_to_win_a_trick_does(claim):
    points = [point for exercise in EXERCISES for point in walked(exercise.id)]
    told = [
        (game, remark)
        for game, remark in points
        if remark.result != "playing" and re.search(claim, remark.text)
    ]
    assert told
    for game, remark in told:
        # A goal is missed as soon as the card is played, and its line then finishes the trick.
        line = iter(remark.line)
        while game.view(LEARNER).trick:
            game = game.after(next(line))
        seats = {seat % game.variant.seats for seat in WINNERS[claim]}
        assert game.view(LEARNER).past_tricks[-1].winner in seats, remark.text


@each([exercise for step in BASICS.steps for exercise in step.exercises if isinstance(exercise, Choice)])
def test_in_the_basics_the_right_card_never_costs_a_trick(exercise):
    tricks = solve_moves(exercise.game)
    assert tricks[exercise.answer(exercise.game)[0]] == max(tricks.values())


# The first bid only asks how to write a promise of nine books.
@each(
    [
        choice
        for choice in CHOICES
        if course.step(choice.id) not in BASICS.steps and choice.id != "bid-bidding"
    ]
)
def test_the_expert_passes_each_choice(exercise):
    game, expert = exercise.game, bot("expert", seed=1, samples=40)
    while (remark := exercise.remark(game)).result == "playing":
        game = game.after(expert.choose(game.view(LEARNER)) if game.turn == LEARNER else exercise.reply(game))
    assert remark.result == "solved", remark.text


def test_the_answers_keep_the_convention_cards_and_show_each_line():
    shown = {}
    for exercise in CHOICES:
        move = exercise.answer(exercise.game)[0]
        if course.step(exercise.id) not in BASICS.steps and isinstance(move, Card):
            lines = conventions_shown(exercise.game.view(LEARNER), move)
            assert all(lines.values()), exercise.id
            shown |= lines
    assert set(shown) >= {
        "leads the top of a sequence",
        "leads the fourth best",
        "leads the better of two",
        "returns the top card",
        "discards first from a weak suit",
        "follows with the worst of touching cards",
    }


WORDS = {*TERMS, *(word for step in STEPS for word in step.teaches)}
OTHER_FORMS = {"led": "lead", "leading": "lead", "bidder": "bid", "entries": "entry", "drawn": "draw trumps"}


def words_in(text):
    text = re.sub("|".join(variant.title for variant in VARIANTS.values()), "", text)
    forms = "|".join(sorted({*WORDS, *OTHER_FORMS}, key=len, reverse=True))
    found = re.findall(rf"\b({forms})(?:s|ed|ing)?\b", text.lower())
    return {OTHER_FORMS.get(word, word) for word in found}


def guided_texts(name):
    texts = {page.text for page in GUIDED_HANDS[name].primer}
    for seed in range(6):
        game, player = first_hand(name), bot("random", seed)
        while game.turn is not None:
            game = game.after(player.choose(game.view(game.turn)))
            texts.update(step.text for step in [step_for(game)] if step)
    return texts


@pytest.mark.parametrize("chapter", OWN_CHAPTERS, ids=lambda chapter: chapter.id)
def test_no_word_is_used_before_it_is_taught(chapter):
    known = set()
    for step in *BASICS.steps, *chapter.steps:
        assert not known & set(step.teaches), step.id
        for exercise in step.exercises:
            # A word is taught in a task's opening text, since a learner may never see any other.
            known |= words_in(exercise.ask) & set(step.teaches)
            for text in {remark.text for _, remark in walked(exercise.id)}:
                assert words_in(text) <= known, (exercise.id, text)
        assert set(step.teaches) <= known, step.id
        for text in step.title, step.summary, *(guided_texts(step.guided_game) if step.guided_game else ()):
            assert words_in(text) <= known, (step.id, text)


def test_the_table_shows_nothing_before_the_basics_have_taught_it():
    known = set()
    for step in BASICS.steps:
        known |= set(step.teaches)
        untaught = {"trump": "trump" not in known, "partners": "partner" not in known, "score": True}
        assert set(step.hidden) == {part for part, is_untaught in untaught.items() if is_untaught}
        for exercise in step.exercises:
            assert (exercise.game.view(LEARNER).trump is None) == untaught["trump"]
            assert len(exercise.game.view(LEARNER).hand) <= 4
