"""The positions of a reviewed hand as they are sent, and those of a line that was not played."""

from typing import NotRequired, TypedDict

from oddtrick.coach.commentary import MomentKind
from oddtrick.coach.reviewing.lines import play_line
from oddtrick.rules import Bid, Card, Discard, Game, Move, Suit
from oddtrick.rules.hand import Hand
from oddtrick.rules.stages import Hands


class ReviewStep(TypedDict):
    """A position, and the move made from it. The findings come as they are worked out."""

    phase: str
    turn: int | None
    trump: Suit | None
    low: bool
    ace_is_worst: bool
    hands: Hands
    aside: list[Card]
    aside_name: str
    prize: Card | None
    """The card of `aside` that the trick is played for."""
    trick: tuple[Card, ...]
    leader: int | None
    winner: int | None
    tricks: tuple[int, ...]
    tricks_needed: tuple[int, ...] | None
    move: Move | None
    trick_number: int | None
    cost: NotRequired[int | None]
    better: NotRequired[Move | None]
    tricks_after: NotRequired[dict[str, int]]
    kind: NotRequired[MomentKind | None]
    comment: NotRequired[str]
    remark: NotRequired[str]
    """What follows the comment of a move that is no mistake, or takes its place."""
    reason: NotRequired[str | None]
    instead: NotRequired[Move | None]
    """The move whose line is worth seeing: the better one, or else a best card with all cards open."""


class ReviewContract(TypedDict):
    declarer: int
    bid: Bid


class ReviewLine(TypedDict):
    steps: list[ReviewStep]
    contract: ReviewContract | None
    summary: str
    pays_off: bool


def review_line(game: Game, hand: int, number: int, instead: str) -> ReviewLine:
    line = play_line(game, hand, number, instead)
    position, steps = line.start, []
    for move in line.moves:
        steps.append(step_at(position, move))
        position = position.after(move)
    steps.append(step_at(position, None))
    contract = contract_of(position, hand)
    return {"steps": steps, "contract": contract, "summary": line.summary, "pays_off": line.pays_off}


def contract_of(game: Game, hand: int) -> ReviewContract | None:
    outcome = game.sheet.rows[hand].outcome
    if outcome.declarer is None or outcome.bid is None:
        return None
    return {"declarer": outcome.declarer, "bid": outcome.bid}


def step_at(position: Game, move: Move | None) -> ReviewStep:
    hand, view = position.latest_hand, position.view(None)
    assert hand is not None
    play = hand.stage.play
    gone = {card for cards in play.hands for card in cards} | {m for m in hand.moves if isinstance(m, Card)}
    # The pile as dealt comes first, so that a stock keeps its order.
    deck = dict.fromkeys([*hand.deal.extra, *play.rules.sort(position.variant.deck(position.rules))])
    last = play.past[-1] if play.past and not play.trick else None
    number = position.variant.trick_number_under(position.rules, len(play.past))
    aside = [card for card in deck if card not in gone]
    is_for_a_prize = view.phase != "play" and view.phase in position.variant.card_phases
    return {
        "phase": view.phase,
        "turn": view.turn,
        "trump": view.trump,
        "low": play.rules.low,
        "ace_is_worst": play.rules.ace_is_worst,
        "hands": play.hands,
        "aside": aside,
        "aside_name": _name_of(aside, hand, position.variant.extra_pile),
        "prize": aside[0] if is_for_a_prize else None,
        "trick": last.cards if last else play.trick,
        "leader": last.leader if last else view.leader,
        "winner": last.winner if last else None,
        "tricks": view.tricks,
        "tricks_needed": view.tricks_needed,
        "move": move,
        "trick_number": number if isinstance(move, Card) else None,
    }


def _name_of(aside: list[Card], hand: Hand, pile: str) -> str:
    """The cards in nobody's hand have the pile's name only while they are still the pile."""
    if any(isinstance(move, Discard) for move in hand.moves):
        return "discards"
    return pile if set(aside) <= set(hand.deal.extra) else "given up"
