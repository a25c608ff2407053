"""Mines each game's puzzles from hands that bots play, and writes them to coach/puzzles/data/.

    python scripts/mine_puzzles.py [GAME ...] [--hands N] [--folder FOLDER]

Everything is seeded, so the same arguments write the same files.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from random import Random

from oddtrick import VARIANTS, Card, Game, bot
from oddtrick.bots import advise
from oddtrick.bots.heuristics.position import Position
from oddtrick.bots.medium import by_rule_of_thumb
from oddtrick.coach.puzzles import THEMES, Puzzle, ending, library
from oddtrick.coach.puzzles.clues import sure_cards
from oddtrick.coach.puzzles.contrast import Contrast
from oddtrick.coach.puzzles.ending import PLAYER, ending_of
from oddtrick.coach.puzzles.origin import Origin, choice_digit, numbered_deal
from oddtrick.coach.puzzles.themes import find_idea
from oddtrick.solver import solve_moves

HANDS = {"whist": 6000, "german": 12000, "widow": 14000, "bid": 8000}
MOST_TRICKS = {2: 8, 3: 6, 4: 6}
"""By seats: as many as a person can think through, and the plain solver too."""
PUZZLES = 160
CLOSED_SHARE = 0.3
FEWEST_OF_A_THEME = 3
CARD_PLAYERS = ("medium", "medium", "easy")
PLAYERS_OF_TWO = ("medium", "easy", "random", "random")
"""Two careful players both hoard trumps from the stock, and then nearly all their endings are alike."""
BEGINNERS = 6
"""The seeds of `easy` that are asked for their card. At most a third of them may find an answer."""


def positions(name: str, deal: int) -> Iterator[Origin]:
    """Plays one hand, and yields each late position where the card matters, turned to face seat 0."""
    seats, rng = VARIANTS[name].seats, Random(f"players {deal}")
    levels = PLAYERS_OF_TWO if seats == 2 else CARD_PLAYERS
    players = [bot(rng.choice(levels), rng.getrandbits(32)) for _ in range(seats)]
    game, choices = numbered_deal(name, deal, 0), ""
    while game.turn is not None:
        view = game.view(game.turn)
        if game.phase == "play" and len(view.hand) <= MOST_TRICKS[seats] and len(view.legal_moves) > 1:
            tricks = solve_moves(game)
            if tricks[Card(by_rule_of_thumb(Position(view)).move)] < max(tricks.values()):
                yield Origin(name, deal, -game.turn % seats, choices)
        # A beginner's bids would make contracts that nobody plays.
        move = (
            players[game.turn].choose(view) if game.phase in game.variant.card_phases else advise(view).move
        )
        game, choices = game.after(move), choices + choice_digit(game, move)


def puzzle_at(origin: Origin) -> Puzzle | None:
    """The puzzle in a position, if the natural cards fail and the answers all show one theme."""
    game = origin.replay()
    play, view = ending_of(game), game.view(PLAYER)
    answers = tuple(card for card in play.legal_moves if card in ending.best_cards(play))
    natural = Card(advise(view).move)
    if natural in answers or 3 * len(answers) > 2 * len(play.legal_moves):
        return None
    if 3 * sum(bot("easy", seed).choose(view) in answers for seed in range(BEGINNERS)) > BEGINNERS:
        return None
    ideas = (find_idea(Contrast.of(play, card, natural, game.variant.trick_word)) for card in answers)
    theme, *others = {idea and idea[0] for idea in ideas}
    if theme is None or others:
        return None
    target = ending.total(play)
    if game.variant.seats == 2:
        # With two players every card can be counted, so any puzzle could be closed.
        is_open = origin.deal % 3 > 0
    else:
        is_open = set(sure_cards(game, target)) != set(answers) or not needs_no_guess(game, target)
    rating = rate(game, theme, is_open)
    return Puzzle(origin, theme, rating, is_open, target - play.won[PLAYER], answers, natural)


def needs_no_guess(game: Game, target: int) -> bool:
    """Whether the player has a sure card at every turn, whichever of the accepted cards came before."""
    play = ending_of(game)
    if play.turn is None or ending.is_safe(play, target):
        return True
    if play.turn != PLAYER:
        return needs_no_guess(game.after(ending.reply(play)), target)
    return bool(sure_cards(game, target)) and all(
        needs_no_guess(game.after(card), target) for card in ending.best_cards(play)
    )


def rate(game: Game, theme: str, is_open: bool) -> int:
    """Estimates the difficulty from the cards to think about, the idea, and the ways to go wrong."""
    play, traps = ending_of(game), 0.0
    depth = (len(play.hands[PLAYER]) - 2) / (MOST_TRICKS[len(play.hands)] - 2)
    while play.turn is not None:
        if play.turn == PLAYER:
            traps += 1 - len(ending.best_cards(play)) / len(play.legal_moves)
        play = play.after(ending.stubborn_card(play))
    rating = 260 + 800 * depth + 70 * THEMES[theme].hardness + 260 * traps + 150 * (not is_open)
    return 10 * round(rating / 10)


def choose(found: list[Puzzle]) -> list[Puzzle]:
    """Picks, one at a time, whichever puzzle is least like those picked. No deal or shape is used twice."""
    if len(found) > PUZZLES:
        # A theme is offered for practice, which one or two puzzles would not give.
        counts = Counter(puzzle.theme for puzzle in found)
        found = [puzzle for puzzle in found if counts[puzzle.theme] >= FEWEST_OF_A_THEME]
    chosen: list[Puzzle] = []
    uses: Counter[object] = Counter()
    traits = {puzzle.id: traits_of(puzzle) for puzzle in found}
    marks = {puzzle.id: (puzzle.origin.deal, shape_of(puzzle)) for puzzle in found}
    for is_open, number in ((False, round(CLOSED_SHARE * PUZZLES)), (True, PUZZLES)):
        pool = [puzzle for puzzle in found if puzzle.is_open == is_open]
        while len(chosen) < number and (
            pool := [each for each in pool if not any(map(uses.get, marks[each.id]))]
        ):
            best = min(pool, key=lambda each: sum(weight * uses[t] for t, weight in traits[each.id].items()))
            uses.update([*marks[best.id], *traits[best.id]])
            chosen.append(best)
    return sorted(chosen, key=lambda puzzle: (puzzle.rating, puzzle.origin.deal))


def shape_of(puzzle: Puzzle) -> object:
    """Who holds each card of each suit, in order, which is the same for puzzles that differ only in names."""
    play = ending_of(puzzle.game)
    holders = {card: place for place, cards in enumerate((*play.hands, play.trick)) for card in cards}
    suits = groupby(play.rules.sort(holders), play.rules.suit_of)
    return tuple(sorted((suit is play.rules.trump, *map(holders.get, cards)) for suit, cards in suits))


def traits_of(puzzle: Puzzle) -> dict[object, float]:
    """What should vary from one puzzle to the next, each with how much that matters."""
    view = puzzle.game.view(PLAYER)
    declarer = getattr(view.details, "declarer", None)
    role = None if declarer is None else view.variant.side_of(declarer) == PLAYER
    assert view.tricks_needed is not None
    return {
        ("theme", puzzle.theme): 3,
        ("theme at level", puzzle.theme, puzzle.level): 4,
        ("level", puzzle.level): 1.0 + 0.25 * puzzle.level,
        ("contract", view.trump is None, view.trick_rules.low, role): 1,
        # A goal that settles the hand is worth more than an extra trick.
        ("idle", puzzle.target != view.tricks_needed[PLAYER]): 0.1,
    }


def mine(name: str, hands: int) -> list[Puzzle]:
    origins = (origin for deal in range(1, hands + 1) for origin in positions(name, deal))
    return choose(list(filter(None, map(puzzle_at, origins))))


def main() -> None:
    parser = argparse.ArgumentParser(description="Mines puzzles from hands that bots play.")
    parser.add_argument("games", nargs="*", metavar="GAME", help="Default: every game.")
    parser.add_argument("--hands", type=int, help="The hands to play of each game.")
    parser.add_argument("--folder", type=Path, default=library.FOLDER)
    options = parser.parse_args()
    if unknown := set(options.games) - set(VARIANTS):
        parser.error(f"there is no game {min(unknown)!r}")
    for name in options.games or VARIANTS:
        found = mine(name, options.hands or HANDS[name])
        (options.folder / f"{name}.json").write_text(library.written(found), encoding="utf-8")
        closed, themes = sum(not each.is_open for each in found), Counter(each.theme for each in found)
        print(f"{name}: {len(found)} puzzles, {closed} closed: {dict(themes.most_common())}", flush=True)


if __name__ == "__main__":
    main()
