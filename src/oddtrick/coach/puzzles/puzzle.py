"""A puzzle: the last tricks of a played hand, a goal, and a coach who watches each card."""

from bisect import bisect
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce

from oddtrick.bots.certainty.stakes import stakes
from oddtrick.bots.games import PLAYBOOKS
from oddtrick.coach.exercise import Remark
from oddtrick.coach.puzzles import ending
from oddtrick.coach.puzzles.clues import sure_cards
from oddtrick.coach.puzzles.contrast import Contrast, Line
from oddtrick.coach.puzzles.ending import PLAYER, ending_of, seat_name
from oddtrick.coach.puzzles.misses import what_goes_wrong, what_would_go_wrong
from oddtrick.coach.puzzles.origin import Origin
from oddtrick.coach.puzzles.themes import THEMES, find_idea
from oddtrick.rules import Card, Game, Move
from oddtrick.rules.stages import CardPlay
from oddtrick.rules.wording import counted, listed

LEVEL_NAMES = ("Beginner", "Easy", "Medium", "Hard", "Expert")
_LEVEL_STARTS = (800, 1100, 1400, 1700)


@dataclass(frozen=True)
class Puzzle:
    """An `Exercise` in which seat 0 is to move, and its side must take `goal` of the tricks that are left."""

    origin: Origin = field(repr=False)
    theme: str
    rating: int
    """The difficulty, on the scale of a player's standing."""
    is_open: bool
    goal: int
    answers: tuple[Card, ...]
    """Every first card that reaches the goal."""
    natural: Card
    """The card that `medium` plays, which fails."""

    @property
    def id(self) -> str:
        return self.origin.id

    @property
    def name(self) -> str:
        return self.origin.name

    @cached_property
    def game(self) -> Game:
        return self.origin.replay()

    @property
    def level(self) -> int:
        """The difficulty from 1 to 5."""
        return 1 + bisect(_LEVEL_STARTS, self.rating)

    @property
    def level_name(self) -> str:
        return LEVEL_NAMES[self.level - 1]

    @property
    def title(self) -> str:
        """The goal. It leaves out the theme, which would give the answer away."""
        left, word = len(self._start.hands[PLAYER]), self.game.variant.trick_word
        if self.goal == left:
            return f"Take {'both' if left == 2 else f'all {left}'} {word}s"
        return f"Take {self.goal} of the last {left} {word}s"

    @property
    def target(self) -> int:
        """The tricks that the player's side must end the hand with."""
        return self._start.won[PLAYER] + self.goal

    def remark(self, game: Game) -> Remark:
        cards = self._cards_since_start(game)
        if not cards:
            return Remark(self._task())
        play = ending_of(game)
        if ending.total(play) < self.target:
            return self._miss(cards, play)
        if not play.trick and ending.is_safe(play, self.target):
            return self._success(cards, play)
        need = self.target - play.won[PLAYER]
        more = f" You need {counted(need, f'more {game.variant.trick_word}')}." if need > 0 else ""
        return Remark(f"Right so far.{more}")

    def reply(self, game: Game) -> Move:
        return ending.reply(ending_of(game))

    def answer(self, game: Game) -> tuple[Move, ...]:
        cards = ending.best_cards(ending_of(game))
        sure = [] if self.is_open else sure_cards(game, self.target)
        return (next((card for card in (*cards, *sure) if card in sure), cards[0]),)

    @cached_property
    def _start(self) -> CardPlay:
        return ending_of(self.game)

    def _cards_since_start(self, game: Game) -> list[Card]:
        assert game.latest_hand is not None
        return list(map(Card, game.latest_hand.moves[len(self.origin.choices) :]))

    def _task(self) -> str:
        view, rules = self.game.view(PLAYER), self._start.rules
        found = stakes(view, PLAYBOOKS[self.name].outcomes)
        prize = next((f" to {stake.prize}" for stake in found if stake.need == self.goal), "")
        task = (
            f"With partner, {self.title.lower()}" if view.variant.seats > view.variant.sides else self.title
        )
        trumps = f"{rules.trump.capitalize()} are trumps" if rules.trump else "There are no trumps"
        order = ", and low cards win: A 2 3 4 are best" if rules.low else ""
        unseen = "" if self.is_open else " Hands are hidden, but you need not guess."
        return f"{task}{prize}. {trumps}{order}.{self._trick_so_far()}{unseen}"

    def _trick_so_far(self) -> str:
        trick, seats, sides = self._start.trick, len(self._start.hands), len(self._start.won)
        if not trick:
            return ""
        leader = seats - len(trick)
        led = f" {seat_name(leader, seats, sides).capitalize()} led the {trick[0].label}"
        to_come = [seat_name(seat, seats, sides) for seat in range(1, leader)]
        if to_come:
            return f"{led}, and {listed(to_come, 'and')} {'play' if to_come[1:] else 'plays'} after you."
        return f"{led}, and you play last." if seats > 2 else f"{led}."

    def _miss(self, cards: list[Card], play: CardPlay) -> Remark:
        before, game = self._start, self.game
        for wrong in cards:
            if ending.total(before.after(wrong)) < self.target:
                break
            before, game = before.after(wrong), game.after(wrong)
        word = game.variant.trick_word
        lines = Contrast.of(ending_of(game), Card(self.answer(game)[0]), wrong, word)
        most = ending.total(play) - self._start.won[PLAYER]
        outcome = f"only {most} of the {self.goal} {word}s" if most else f"no {word}s"
        text = f"{what_goes_wrong(lines)} You get {outcome}."
        return Remark(text, "missed", line=ending.played_out(play, ending.plain_card)[0])

    def _success(self, cards: list[Card], play: CardPlay) -> Remark:
        rest, _ = ending.played_out(play, ending.stubborn_card)
        model = Contrast.of(self._start, cards[0], self.natural, self.game.variant.trick_word)
        own = replace(model, good=Line(reduce(CardPlay.after, (*cards, *rest), self._start)))
        # The player may have found another way on, which tells the same idea with other cards or not at all.
        lines, idea = next(
            (each, found[1]) for each in (own, model) if (found := find_idea(each)) and found[0] == self.theme
        )
        return Remark(f"{THEMES[self.theme].title}! {idea} {what_would_go_wrong(lines)}", "solved", line=rest)
