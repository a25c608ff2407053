"""An answer, for a person or as JSON."""

from rich.text import Text

from oddtrick.cli.solve.questions import Question
from oddtrick.cli.terminal.cards import by_suit, faces
from oddtrick.cli.terminal.screen import Screen
from oddtrick.rules import Card
from oddtrick.rules.wording import counted


def show(screen: Screen, question: Question, tricks: dict[Card, int]) -> None:
    play, seats, board = question
    assert play.turn is not None
    contract = f"{play.rules.trump.capitalize()} are trumps" if play.rules.trump else "No trumps"
    order = ", and low cards win" if play.rules.low else ""
    screen.say(f"{'' if board is None else f'Board {board}. '}{contract}{order}.", "bold")
    for name, hand in zip(seats, play.hands, strict=True):
        screen.say(Text.assemble(f"  {name:8}", by_suit(hand, play.rules)))
    if play.trick:
        leader = seats[(play.turn - len(play.trick)) % len(seats)]
        screen.say(Text.assemble(f"On the table, led by {leader}: ", faces(play.trick)))
    screen.say(f"{seats[play.turn]} to {'play' if play.trick else 'lead'}. {verdict(question, tricks)}")
    for number in sorted(set(tricks.values()), reverse=True):
        cards = [card for card in tricks if tricks[card] == number]
        screen.say(Text.assemble(f"  {counted(number, 'trick'):11}", by_suit(cards, play.rules)))


def verdict(question: Question, tricks: dict[Card, int]) -> str:
    play, seats, _ = question
    assert play.turn is not None
    sides = len(play.won)
    side = seats[play.turn % sides :: sides]
    share = f"{max(tricks.values())} of {counted(len(play.hands[play.turn]), 'trick')}"
    if play.past or play.trick:
        share += " left"
    if sides > 2:
        return f"Against both others, {side[0]} can force {share}."
    return f"With best play, {' and '.join(side)} take{'s' if len(side) == 1 else ''} {share}."


def as_dict(question: Question, tricks: dict[Card, int] | None) -> dict[str, object]:
    play, _, board = question
    return {
        **({} if board is None else {"board": board}),
        "hands": play.hands,
        "trump": play.rules.trump,
        "low": play.rules.low,
        "trick": play.trick,
        "turn": play.turn,
        "tricks": max(tricks.values()) if tricks else None,
        "moves": tricks,
    }
