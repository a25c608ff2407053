"""Says why a move that is not blamed is not, so that no step of a review is left without a word."""

from collections.abc import Sequence

from oddtrick.bots import advise
from oddtrick.coach.reviews import ReviewedMove, positions
from oddtrick.rules import Bid, Card, Game
from oddtrick.rules.wording import counted
from oddtrick.solver import is_compiled, solve_moves

_PAST_SAVING = 2
"""A contract that is only one trick short might be saved by a finer discard than the usual one."""


def remarks(game: Game, hand: int, entries: Sequence[ReviewedMove], judged: int) -> list[str]:
    """What to say of each move after its comment, of which the first `judged` have been judged."""
    variant, declarer = game.variant, game.sheet.rows[hand].outcome.declarer
    word, side = variant.trick_word, None if declarer is None else variant.side_of(declarer)
    needs = variant.tricks_needed(game.finished_hands[hand], game.rules)
    needed = needs[side] if needs and side is not None else 0
    is_set = side is not None and game.sheet.rows[hand].outcome.tricks[side] < needed
    made = list(positions(game, hand))
    # These are the declarer's choices between the bidding and the play.
    choices = [e.number for e in entries if e.seat == declarer and not isinstance(e.move, Bid | Card)]
    reach = None
    if is_set and choices and judged == len(made) and is_compiled():
        reach = _hopeless_reach(game, entries, made[choices[0]][0], needed)

    def remark(entry: ReviewedMove) -> str:
        if entry.better:
            return ""
        if entry.tricks:
            best = max(entry.tricks.values())
            said = f"With all cards open, no card does better: {counted(best, word)} in all."
            is_lost = variant.side_of(entry.seat) == side and best < needed
            lost = "The contract was already out of reach." if is_lost and is_set else ""
            return lost if entry.cost else f"{said} {lost}".strip()
        if len(made[entry.number][0].legal_moves) == 1:
            return "There was no other choice."
        if not is_compiled():
            return "Without the compiled solver, this move is not judged."
        if entry.number >= judged:
            return "This move is still being judged…"
        if reach is not None and entry.number in choices:
            return (
                f"The contract was past saving: at best it takes about {counted(reach, word)} of the "
                f"{needed} needed. So this one is not blamed, good or bad."
            )
        return "No mistake was found: on what the player could know, nothing was clearly better."

    return list(map(remark, entries))


def _hopeless_reach(game: Game, entries: Sequence[ReviewedMove], start: Game, needed: int) -> int | None:
    """The most that the declarer takes with all cards open and sound choices, if that is well short."""
    assert start.turn is not None
    side = game.variant.side_of(start.turn)
    lead = next(entry for entry in entries if entry.tricks)
    total = sum(game.sheet.rows[lead.hand].outcome.tricks)

    def ours(seat: int, tricks: int) -> int:
        return tricks if game.variant.side_of(seat) == side else total - tricks

    reach = ours(lead.seat, max(lead.tricks.values()))
    for move in start.legal_moves:
        if reach > needed - _PAST_SAVING:
            break
        position = start.after(move)
        while position.phase != "play":
            position = position.after(advise(position.view(position.turn)).move)
        assert position.turn is not None
        won = position.tricks[game.variant.side_of(position.turn)]
        reach = max(reach, ours(position.turn, won + max(solve_moves(position).values())))
    return reach if reach <= needed - _PAST_SAVING else None
