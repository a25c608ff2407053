"""Plays the daily deals with the expert and then `easy` in the player's seat, and times the fixed bots."""

import sys
import time
from datetime import date, timedelta
from statistics import fmean

import oddtrick
from oddtrick.services.daily.deals import SEAT, daily_deal
from oddtrick.services.play.fixed_bot import fixed_move
from oddtrick.tables.challenge import net_points

FIRST_DAY = date(2027, 1, 1)


def points(game, own_move, seconds):
    while game.turn is not None:
        began = time.process_time()
        move = (own_move if game.turn == SEAT else fixed_move)(game.view(game.turn))
        seconds.append(time.process_time() - began)
        game = game.after(move)
    return net_points(game, SEAT)


def main(days=20):
    print("game    expert ahead  level  behind  mean lead  CPU s a hand  longest move")
    for name in oddtrick.VARIANTS:
        deals = [daily_deal(name, str(FIRST_DAY + timedelta(day))) for day in range(days)]
        easy, seconds = oddtrick.bot("easy", seed=0), []
        leads = [points(deal, fixed_move, seconds) - points(deal, easy.choose, []) for deal in deals]
        ahead, behind = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
        counts = f"{ahead:14}{leads.count(0):7}{behind:8}"
        print(f"{name:6}{counts}{fmean(leads):11.1f}{sum(seconds) / days:14.1f}{max(seconds):14.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
