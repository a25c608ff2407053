"""Prints a saved game as a spectator saw it. The cards of an unfinished hand stay hidden."""

from dataclasses import replace

from oddtrick.cli.play.display import GameDisplay
from oddtrick.cli.terminal.screen import Screen
from oddtrick.cli.terminal.seat_names import SeatNames
from oddtrick.rules import Game


def show_replay(saved: Game) -> None:
    screen = Screen()
    display = GameDisplay(screen, SeatNames(saved.variant, None))
    game = Game(replace(saved.sheet, rows=()))
    display.show_introduction(game.view(None))
    for hand in filter(None, (*saved.finished_hands, saved.in_play)):
        game = game.deal(**saved.variant.write_deal(hand.deal))
        display.show_new_hand(game.view(None))
        for move in hand.moves:
            before, game = game, game.after(move)
            display.show_move(before.view(None), game.view(None))
    view = game.view(None)
    if game.is_over:
        display.show_result(view)
    elif view.turn is None:
        screen.heading("Between hands")
        display.show_score_sheet(view)
        screen.say(f"The game is unfinished: {display.names.name(game.sheet.next_dealer)} is to deal.")
    else:
        display.show_position(view)
        screen.say(f"The game is unfinished: it is {display.names.name(view.turn)}'s turn.")
