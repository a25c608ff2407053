"""The deal of each day. These run inside the page too, whose Python is of another version."""

import json
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256

import pytest
from playouts import GAMES

from oddtrick import SetupError, new_game
from oddtrick.rules.record import hand_record
from oddtrick.services.daily.deals import SEAT, daily_deal, read_day
from oddtrick.tables import clock

# For each game: the player's cards on 1 January 2027, and a digest of the sixty deals from then on.
PINNED = {
    "whist": ("AS TS 9H 6H 5H AC 7C 6C 4C AD TD 9D 3D", "a00b7f296b77c204"),
    "german": ("KS TS 9S 7S AH KH TH 7H 3H TD 9D 4D 3D", "fc38457f969f4840"),
    "widow": ("KS 3S 2S AH JH TH 8H 3H QC TC 9C 3C 2D", "caffbc0eaf7c9fa9"),
    "bid": ("BJ LJ 8S 6S 5S QH 4H 5C 4C QD JD 4D", "a4445e3ce91eecbf"),
}


@pytest.mark.parametrize("name", GAMES)
def test_a_day_has_the_deal_that_it_has_always_had(name):
    games = [daily_deal(name, str(date(2027, 1, 1) + timedelta(day))) for day in range(60)]
    records = "".join(json.dumps(hand_record(game.in_play, game.variant)) for game in games)
    assert (" ".join(games[0].in_play.deal.hands[SEAT]), sha256(records.encode()).hexdigest()[:16]) == PINNED[
        name
    ]
    assert len({game.in_play.deal for game in games}) == 60
    assert {game.dealer for game in games} == set(range(games[0].variant.seats))
    assert games[0].rules == new_game(name, hands=1).rules


def test_a_hand_of_bid_whist_cannot_be_thrown_in():
    game = daily_deal("bid", "2027-01-01").after("pass").after("pass").after("pass")
    assert game.legal_moves and "pass" not in game.legal_moves


def test_a_day_opens_when_it_has_begun_anywhere_and_never_closes(monkeypatch):
    first_midnight = datetime(2027, 3, 30, 10, tzinfo=UTC).timestamp()
    monkeypatch.setattr(clock, "now", lambda: first_midnight - 1)
    with pytest.raises(SetupError, match=r"not yet 2027-03-31 anywhere.*Check your device"):
        read_day("2027-03-31")
    monkeypatch.setattr(clock, "now", lambda: first_midnight)
    assert [read_day(day) for day in ("2027-03-31", "1970-01-01")] == ["2027-03-31", "1970-01-01"]


def test_a_day_has_one_spelling_so_that_it_has_one_deal():
    for text in "", "today", "20260331", "2026-W14-2", "2026-3-31", "2026-02-30", "2026-03-31\n", "9" * 9999:
        with pytest.raises(SetupError, match="is not a date"):
            read_day(text)
