"""A saved game, told again as a spectator saw it. The cards of an unfinished hand stay hidden."""

from dataclasses import replace

from oddtrick.cli.play.narrator import Narrator
from oddtrick.cli.terminal.screen import Screen
from oddtrick.cli.terminal.seating import Seating
from oddtrick.rules import Game


def retell(screen: Screen, saved: Game) -> None:
    narrator = Narrator(screen, Seating(saved.variant, None))
    game = Game(replace(saved.sheet, rows=()))
    narrator.introduce(game.view(None))
    for hand in filter(None, (*saved.finished_hands, saved.in_play)):
        game = game.deal(**saved.variant.write_deal(hand.deal))
        narrator.dealt(game.view(None))
        for move in hand.moves:
            before, game = game, game.after(move)
            narrator.moved(before.view(None), game.view(None))
    view = game.view(None)
    if game.is_over:
        narrator.result(view)
    elif view.turn is None:
        screen.heading("Between hands")
        narrator.score_sheet(view)
        screen.say(f"The game is unfinished: {narrator.seating.name(game.sheet.next_dealer)} is to deal.")
    else:
        narrator.position(view)
        screen.say(f"The game is unfinished: it is {narrator.seating.name(view.turn)}'s turn.")
