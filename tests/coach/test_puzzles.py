"""Every shipped puzzle is checked against the solver, and played through."""

import re
from collections import Counter
from functools import reduce
from random import Random
from zlib import crc32

import mine_puzzles
import pytest

import oddtrick
from oddtrick import Game, SetupError, solve, solve_moves
from oddtrick.coach.puzzles import THEMES, clues, ending, library, puzzle_by_id, theme_named, themes_of
from oddtrick.rules.moves import CARDS

each_game = pytest.mark.parametrize("name", oddtrick.VARIANTS)


def reaching(game, tricks):
    return {card for card, taken in solve_moves(game).items() if taken >= tricks}


def closed(name):
    return [puzzle for puzzle in oddtrick.puzzles(name) if not puzzle.is_open]


def played(puzzle, choose):
    """Yields each position with its remark, up to the verdict."""
    game = puzzle.game
    while (remark := puzzle.remark(game)).result == "playing":
        yield game, remark
        game = game.after(choose(game) if game.turn == 0 else puzzle.reply(game))
    yield game, remark


def named_in(text):
    return {card for card in CARDS if re.search(rf"\b{card.label}", text)}


@each_game
def test_each_game_has_a_wide_set_in_order_of_difficulty(name):
    puzzles = oddtrick.puzzles(name)
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 150
    assert [puzzle.rating for puzzle in puzzles] == sorted(puzzle.rating for puzzle in puzzles)
    assert all(sum(puzzle.level == level for puzzle in puzzles) >= 10 for level in range(1, 6))
    assert 25 <= len(closed(name)) <= len(puzzles) / 2
    assert len(themes_of(name)) >= 6
    assert max(themes_of(name).values()) <= len(puzzles) / 3


def test_every_theme_is_used_and_the_files_are_small():
    assert {theme for name in oddtrick.VARIANTS for theme in themes_of(name)} == set(THEMES)
    assert sum(path.stat().st_size for path in library.FOLDER.iterdir()) < 70_000


def test_bid_whist_has_each_kind_of_contract_from_both_sides():
    views = [puzzle.game.view(0) for puzzle in oddtrick.puzzles("bid")]
    kinds = Counter((view.trump is None, view.trick_rules.low, view.details.declarer % 2) for view in views)
    assert len(kinds) == 8
    assert min(kinds.values()) >= 8


@each_game
def test_the_answers_are_the_solvers_and_the_natural_card_fails(name):
    for puzzle in oddtrick.puzzles(name):
        game = puzzle.game
        assert (game.name, game.turn, solve(game)) == (name, 0, puzzle.goal)
        assert set(puzzle.answers) == reaching(game, puzzle.goal)
        assert oddtrick.bot("medium").choose(game.view(0)) == puzzle.natural
        assert puzzle.natural not in puzzle.answers


@each_game
def test_the_answers_to_a_closed_puzzle_reach_the_goal_in_other_layouts(name):
    rng = Random(0)
    for puzzle in closed(name):
        for _ in range(12):
            assert set(puzzle.answers) <= reaching(puzzle.game.view(0).sample(rng), puzzle.goal), puzzle.id


@each_game
def test_the_answer_to_a_closed_puzzle_is_sure_at_every_turn_and_nothing_unseen_is_named(name):
    rng = Random(0)
    for puzzle in closed(name):
        *steps, _ = played(puzzle, lambda game, puzzle=puzzle: puzzle.answer(game)[0])
        for game, remark in steps:
            view = game.view(0)
            assert named_in(remark.text) <= {*view.hand, *view.played}
            if game.turn == 0:
                need = puzzle.target - game.tricks[0]
                assert all(puzzle.answer(game)[0] in reaching(view.sample(rng), need) for _ in range(3))


@each_game
def test_any_cards_that_keep_the_goal_solve_it(name):
    rng = Random(0)
    for puzzle in oddtrick.puzzles(name):

        def any_right_card(game, puzzle=puzzle):
            need = puzzle.target - game.tricks[0]
            assert solve(game) == need, "the opponents gave a trick away, or partner did"
            return rng.choice(sorted(reaching(game, need)))

        *_, (game, remark) = played(puzzle, any_right_card)
        assert remark.result == "solved", puzzle.id
        assert remark.text.startswith(THEMES[puzzle.theme].title)
        assert len(remark.text) <= 210
        assert remark.line, "the last trick has no choice in it, and should not need playing"
        while game.turn is not None:
            game = game.after(rng.choice(game.legal_moves) if game.turn == 0 else puzzle.reply(game))
        assert game.tricks[0] >= puzzle.target


@each_game
def test_a_wrong_card_at_any_turn_is_missed_at_once_with_a_line_that_shows_it(name):
    for puzzle in oddtrick.puzzles(name)[::3]:
        for game, _ in played(puzzle, lambda game, puzzle=puzzle: puzzle.answer(game)[0]):
            right = reaching(game, puzzle.target - game.tricks[0]) if game.turn == 0 else game.legal_moves
            for card in set(game.legal_moves) - set(right):
                remark = puzzle.remark(game.after(card))
                end = reduce(Game.after, remark.line, game.after(card))
                taken = end.tricks[0] - puzzle.game.tricks[0]
                assert (remark.result, end.turn) == ("missed", None)
                assert taken < puzzle.goal
                assert card in named_in(remark.text)
                assert (
                    f"You get only {taken} of the {puzzle.goal}" if taken else "You get no"
                ) in remark.text


@each_game
def test_a_closed_puzzle_is_won_blind_in_other_layouts_with_medium_as_partner(name):
    rng = Random(0)
    for puzzle in closed(name):
        game = puzzle.game.view(0).sample(rng)
        while game.turn is not None and game.tricks[0] < puzzle.target:
            if game.turn == 0:
                # The card is chosen in yet another layout, so it can owe nothing to this one.
                card = puzzle.answer(game.view(0).sample(rng))[0]
            elif game.variant.side_of(game.turn) == 0:
                card = oddtrick.bot("medium").choose(game.view(game.turn))
            else:
                card = puzzle.reply(game)
            game = game.after(card)
        assert game.tricks[0] >= puzzle.target, puzzle.id


@each_game
def test_clues_come_from_the_view_and_list_every_hidden_card(name):
    for puzzle in closed(name):
        lines = clues(puzzle.game.view(0))
        assert lines == clues(puzzle.game.view(0).sample(Random(0)).view(0))
        out = {
            rank + sign
            for sign, ranks in re.findall(r"([♠♥♦♣])\s([^·]+)", lines[0])
            for rank in ranks.split()
        }
        hidden = [card for hand in puzzle.game.in_play.stage.hands[1:] for card in hand]
        assert all(card.label in (lines[0] if card.is_joker else out) for card in hidden)
        assert not re.search("[♠♥♦♣0-9JQKA] [0-9JQKA]", lines[0]), "a line could break inside a suit"


@pytest.mark.parametrize(
    ("wanted", "holders", "rest"),
    [
        ("widow-4334-33", "The others hold", "West has no spades or clubs."),
        ("german-4053-45", "North holds", None),
        ("bid-2580-47", "The others and the kitty hold", "The kitty has 6 of these."),
    ],
)
def test_clues_say_where_the_hidden_cards_are(wanted, holders, rest):
    first, second, *_ = (*clues(puzzle_by_id(wanted).game.view(0)), None)
    assert (first.partition(":")[0], second) == (holders, rest)


@each_game
def test_the_opening_remark_says_who_led_and_whether_hands_are_hidden(name):
    for puzzle in oddtrick.puzzles(name):
        text, trick = puzzle.remark(puzzle.game).text, puzzle.game.view(0).trick
        names = {2: ["North"], 3: ["West", "East"], 4: ["West", "Partner", "East"]}[puzzle.game.variant.seats]
        assert ("Hands are hidden" in text) != puzzle.is_open
        assert len(text) <= 210
        assert (" led " in text) == bool(trick)
        if trick:
            before, _, after = text.partition(f" led the {trick[0].label}")
            assert before.endswith(names[-len(trick)])
            assert re.findall("west|partner|east", after.lower()) == [n.lower() for n in names[: -len(trick)]]


@each_game
def test_puzzles_play_the_same_without_the_compiled_solver(name, monkeypatch):
    def transcript(puzzle):
        for remembered in (ending.totals, ending.reply, ending.is_safe):
            remembered.cache_clear()
        miss = puzzle.remark(puzzle.game.after(puzzle.natural))
        return miss, list(played(puzzle, lambda game: puzzle.answer(game)[0]))

    puzzles = oddtrick.puzzles(name)[:50:10]
    compiled = list(map(transcript, puzzles))
    monkeypatch.setattr(ending, "is_compiled", lambda: False)
    assert list(map(transcript, puzzles)) == compiled


def test_an_id_always_names_the_same_position():
    """Progress is stored by id. This number may change only when puzzles are added or dropped."""
    text = " ".join(
        f"{puzzle.id} {puzzle.game.in_play.stage.hands}"
        for name in oddtrick.VARIANTS
        for puzzle in sorted(oddtrick.puzzles(name), key=lambda puzzle: puzzle.id)
    )
    assert crc32(text.encode()) == 0x9079D6DF


def test_a_puzzle_and_a_theme_are_found_as_people_type_them():
    puzzle = oddtrick.puzzles("bid")[7]
    assert puzzle_by_id(f" {puzzle.id.upper()} ") is puzzle
    assert {theme_named("whist", text) for text in ("throw-in", "Throw in", "The throw-in")} == {"throw-in"}
    assert theme_named("whist", "drawing trumps") == "draw-trumps"


@pytest.mark.parametrize("wanted", ["", "whist", "whist-0-0", "poker-1-1", "../whist", None, 7])
def test_an_unknown_id_is_refused(wanted):
    with pytest.raises(SetupError, match="There is no puzzle"):
        puzzle_by_id(wanted)


def test_an_unknown_game_or_theme_is_refused():
    with pytest.raises(SetupError, match="poker"):
        oddtrick.puzzles("poker")
    with pytest.raises(SetupError, match=r"Two-player Whist has no puzzles on 'unblock'\. Choose .*duck"):
        theme_named("german", "unblock")


@each_game
def test_the_script_mines_valid_puzzles_and_repeats(name):
    found = mine_puzzles.mine(name, 15)
    assert found
    assert library.read(name, library.written(found)) == tuple(mine_puzzles.mine(name, 15))
    for puzzle in found:
        assert set(puzzle.answers) == reaching(puzzle.game, puzzle.goal) != set(puzzle.game.legal_moves)


@each_game
def test_the_script_makes_the_shipped_puzzles(name):
    for puzzle in oddtrick.puzzles(name)[::8]:
        assert puzzle.origin in mine_puzzles.positions(name, puzzle.origin.deal)
    for puzzle in oddtrick.puzzles(name):
        assert mine_puzzles.puzzle_at(puzzle.origin) == puzzle
