"""Playing the daily deal and a friend's hand, and the comparison afterwards."""

import asyncio
import json
from dataclasses import replace

import pytest
from daily_play import DAY, SECRET, moves_of, played
from playouts import GAMES, played_out, shuffled, whole_game

from oddtrick import RecordError, SetupError
from oddtrick.services.change_log import replay
from oddtrick.services.daily import comparison, expert_play
from oddtrick.services.daily.deals import daily_deal
from oddtrick.services.daily.sent_hands import SentHand
from oddtrick.services.daily.service import DailyService
from oddtrick.services.damage import UnreadableError
from oddtrick.services.hand_link import SharedHand, write_code
from oddtrick.services.play import fixed_bot
from oddtrick.tables import practice
from oddtrick.tables.challenge import Challenge, Sender, net_points
from oddtrick.tables.errors import ConflictError, NotFoundError, TokenError
from oddtrick.tables.table import Table

on_one_store = pytest.mark.parametrize("database", ["memory"], indirect=True)


@pytest.fixture(autouse=True)
def quick_bots(monkeypatch):
    monkeypatch.setattr(fixed_bot, "SAMPLES", 1)


def daily(club):
    return DailyService(club.service, club.reviews(), club.bots)


async def finish(club, table):
    await club.finish_hand(table["id"], {table["seat"]: table["token"]})
    return (await club.service.table(table["id"])).game


async def compared(service, table):
    answers = [await service.comparison(table["id"], table["token"])]
    while not answers[-1]["is_done"]:
        answers.append(await service.comparison(table["id"], table["token"]))
    return answers


async def test_taps_at_once_and_a_later_visit_lead_to_one_table(club):
    first, second = await asyncio.gather(*(daily(club).begin("widow", DAY, SECRET, "Ann") for _ in range(2)))
    await club.play(first["id"], {0: first["token"]})
    before = await club.settled(first["id"])
    await club.restart()
    service = daily(club)
    assert first == second == await service.begin(" Widow", DAY, SECRET, "Renamed")
    after = await club.settled(first["id"])
    assert after["view"] == before["view"]
    assert after["challenge"] == {"day": DAY, "sender": None, "is_replay": False, "points": None}
    others = [("widow", "2026-04-01", SECRET), ("german", DAY, SECRET), ("widow", DAY, SECRET + "!")]
    assert len({first["id"], *[(await service.begin(*each, "Ann"))["id"] for each in others]}) == 4
    with pytest.raises(SetupError, match="16 characters"):
        await service.begin("widow", DAY, "1", "Ann")


@on_one_store
@pytest.mark.parametrize("name", GAMES)
async def test_the_same_play_meets_the_same_replies_and_is_set_beside_the_experts(club, name):
    start, table = daily_deal(name, DAY), await daily(club).begin(name, DAY, SECRET, "Ann")
    await club.play(table["id"], {0: table["token"]})
    await club.restart()
    own, expert = await finish(club, table), played(start)
    assert moves_of(own) == moves_of(played(start, 0))

    service = daily(club)
    *early, last = await compared(service, table)
    assert early and all(each["results"][-1]["points"] is each["standing"] is None for each in early)
    assert [each["points"] for each in last["results"]] == [net_points(own, 0), net_points(expert, 0)]
    parted = last["parting"]["move"]
    assert moves_of(own)[:parted] == moves_of(expert)[:parted] and own.latest_hand.history[parted][0] == 0
    assert moves_of(own)[parted] != moves_of(expert)[parted]

    review = await service.review_expert(table["id"], table["token"])
    game, seats = (await club.reviews().found_so_far(review["id"], 0))[:2]
    assert (moves_of(game), seats[0]["name"]) == (moves_of(expert), "The expert")


@on_one_store
async def test_a_request_asks_for_a_few_moves_each_from_one_seats_view(club, monkeypatch):
    service, asked = daily(club), []
    table = await service.begin("widow", DAY, SECRET, "Ann")
    await finish(club, table)
    monkeypatch.setattr(expert_play, "fixed_move", lambda view: asked.append(view) or view.legal_moves[0])
    await service.comparison(table["id"], table["token"])
    assert len(asked) == expert_play.CHOICES_IN_A_SLICE
    await asyncio.gather(*(service.comparison(table["id"], table["token"]) for _ in range(3)))
    assert len({view.moves for view in asked}) == len(asked) > expert_play.CHOICES_IN_A_SLICE
    assert all(view.seat == view.turn and view.deal is None for view in asked)


@on_one_store
async def test_help_comes_only_after_the_first_attempt_and_on_a_copy(club):
    service, play = daily(club), club.service
    table = await service.begin("widow", DAY, SECRET, "Ann")
    seat = table["id"], table["token"]
    await club.play(table["id"], {0: table["token"]})
    _, state = await club.turn(table["id"], {0: table["token"]})
    assert not state["hints"] and not state["may_take_back"]
    for early in (
        service.comparison(*seat),
        service.review_expert(*seat),
        play.practise_again(*seat, "1", True),
    ):
        with pytest.raises(ConflictError, match="Finish"):
            await early
    for refused in play.hint(*seat), play.allow_hints(*seat, True), play.take_back(*seat, "2", False):
        with pytest.raises(ConflictError, match="no hints or taking back"):
            await refused

    first = await finish(club, table)
    with pytest.raises(ConflictError, match="no hints or taking back"):
        await play.take_back(*seat, "3", True)
    with pytest.raises(TokenError):
        await service.comparison(table["id"], None)
    copy = await play.practise_again(*seat, "4", True)
    assert moves_of(await finish(club, copy)) == moves_of(first)
    state = await play.take_back(copy["id"], copy["token"], "5", False)
    assert state["hints"] and state["challenge"]["is_replay"]
    assert (await play.state(*seat))["challenge"]["points"] == net_points(first, 0)


@on_one_store
async def test_a_friend_plays_a_later_hand_from_the_same_seat_and_sees_no_more_than_that_seat(club):
    service, people = daily(club), ["human"] * 4
    table, tokens = await club.table("whist", people, trumps="rotate", scoring="all-tricks", hands=3)
    with pytest.raises(NotFoundError, match="no such finished hand"):
        await service.hand_code("table", table, 0, 1, "Bo")
    state = await club.finish_hand(table, tokens)
    for token in tokens.values():
        await club.service.move(table, token, "next", state["version"], "ready")
    await club.finish_hand(table, tokens)
    original = (await club.service.table(table)).game
    code = (await service.hand_code("table", table, 1, 1, "Bo"))["code"]
    review = (await club.reviews().open_table(table))["id"]
    in_a_link = write_code(SharedHand(original, [{"kind": "easy", "name": None}] * 4))
    for source in ("review", review), ("link", in_a_link):
        assert await service.hand_code(*source, 1, 1, "Bo") == {
            "code": code,
            "deal": service.invitation(code)["deal"],
        }

    invitation = service.invitation(code)
    assert invitation == service.invitation(code + ").")
    assert invitation.keys() == {"id", "game", "rules", "sender", "seat", "deal", "is_daily", "compared"}
    assert (invitation["sender"], invitation["compared"]) == ("Bo", None)
    friend = await service.begin_sent(code, SECRET, "Cy", DAY)
    assert friend == await service.begin_sent(code + "!", SECRET, "Cy") and friend["seat"] == 1
    _, state = await club.turn(friend["id"], {1: friend["token"]})
    hands = original.finished_hands[1].deal.hands
    assert (set(state["view"]["hand"]), state["view"]["trump"]) == (set(hands[1]), "diamonds")
    unseen = {card for hand in hands for card in hand} - {*hands[1], *state["view"]["moves"]}
    assert [card for card in unseen if f'"{card}"' in json.dumps(state, default=dict)] == []

    await finish(club, friend)
    await club.restart()
    answer = (await compared(daily(club), friend))[-1]
    results = answer["results"]
    assert (answer["sent"], answer["own"]["deal"]) == (code, invitation["deal"])
    assert (
        daily(club).invitation(answer["own"]["code"], None, code)["compared"]["results"][0]["text"]
        == results[1]["text"]
    )
    assert [each["name"] for each in results] == ["You", "Bo", "The expert"]
    assert results[1]["text"] == original.sheet.results[1][1]


@on_one_store
async def test_a_friends_daily_deal_is_ones_own_on_that_day(club):
    service, code = daily(club), SentHand(played_out(daily_deal("german", DAY)), 0, "Bo").code
    table = await service.begin_sent(code, SECRET, "Cy", DAY)
    assert table == await service.begin("german", DAY, SECRET, "Cy")
    challenge = (await club.settled(table["id"]))["challenge"]
    assert (challenge["day"], challenge["sender"]) == (DAY, "Bo")
    assert service.invitation(code, DAY)["is_daily"]
    for day in None, "2026-04-01", "9999-01-01":
        assert not service.invitation(code, day)["is_daily"]
        other = await service.begin_sent(code, SECRET, "Cy", day)
        assert (await club.settled(other["id"]))["challenge"]["day"] is None


@on_one_store
async def test_a_deal_that_both_have_played_is_compared_reviewed_and_only_practised(club):
    service, start = daily(club), daily_deal("german", DAY)
    own, sent = SentHand(played(start, 0), 0, "Ann"), SentHand(played(start, 1), 0, "Bo")
    told = service.invitation(sent.code, DAY, own.code)["compared"]
    points = [("You", net_points(own.game, 0)), ("Bo", net_points(sent.game, 0))]
    assert [(each["name"], each["points"]) for each in told["results"]] == points
    assert told["verdict"].startswith("You finished") and told["verdict"].endswith(" Bo.")
    assert "same as yours" in service.invitation(own.code, DAY, own.code)["compared"]["verdict"]
    for other in own._replace(seat=1), own._replace(game=played_out(daily_deal("german", "2026-04-01"))):
        with pytest.raises(SetupError, match="not the same deal"):
            service.invitation(sent.code, DAY, other.code)

    game, seats, _ = await club.reviews().found_so_far((await service.review_sent(sent.code))["id"], 0)
    assert (moves_of(game), seats[0]["name"]) == (moves_of(sent.game), "Bo")

    table = await service.begin_sent(sent.code, SECRET, "Ann", DAY, is_practice=True)
    challenge = (await club.settled(table["id"]))["challenge"]
    assert (challenge["day"], challenge["is_replay"]) == (None, True)
    await finish(club, table)
    assert (await service.comparison(table["id"], table["token"]))["own"] is None


@pytest.mark.parametrize("name", GAMES)
def test_a_hand_can_be_sent_under_each_value_of_each_house_rule(name):
    rules = [rule for rule in shuffled(name).variant.house_rules if rule.name not in ("target", "hands")]
    for setting in [{}, *({rule.name: value} for rule in rules for value in rule.values)]:
        game = whole_game(name, hands=2, **setting)
        sent, hand = SentHand.read(SentHand.of(game, 1, 1, "Zoë").code), game.finished_hands[1]
        again = sent.game.finished_hands[0]
        assert (again.deal, again.history, sent.seat, sent.name) == (hand.deal, hand.history, 1, "Zoë")
        assert sent.game.is_over and sent.game.sheet.rows[0].score == game.sheet.rows[1].score


def test_a_link_that_has_been_sent_still_opens():
    sent = SentHand.read(
        "1WyJiaWQiLHsiaGFuZHMiOjF9LDAsMyxbMCwwXSxbWyJBbm4iXSwiaHVtYW4iLCJodW1hbiIsImh1bWFuIl1d_zQ1BggJDxcwMRwd"
        "JP8AAwQFEBEpGhseHyX_CwwNDhIWGCwuLyEj_wECChMUFSsyMyAiJv8HGScoKi3_dHV3gYNXXmBiY2QMAQYAGiMgHB8HJh0TDxAW"
        "JyswKQsCCAMNFBcRGRUkBBgKMRsSIgkeDjI1BS8zNCUf851c088"
    )
    assert (sent.name, sent.seat, sent.game.scores) == ("Ann", 0, (-8, 0))
    assert sent.game.rewound(0) == daily_deal("bid", "2027-01-01")


def test_a_link_that_is_cut_or_changed_or_names_no_one_seat_is_refused():
    game = played_out(shuffled("german", hands=1))
    code = SentHand(game, 0, "Ann").code
    for place in range(len(code)):
        for broken in code[:place], code[:place] + "AB"[code[place] == "A"] + code[place + 1 :]:
            with pytest.raises(RecordError, match="cut short or changed"):
                SentHand.read(broken)
    for name in None, "Ann":
        with pytest.raises(RecordError, match="which seat"):
            SentHand.read(write_code(SharedHand(game, [{"kind": "human", "name": name}] * 2)))


def test_a_stored_challenge_that_is_damaged_is_found_as_the_table_is_read():
    table, (start, _) = practice.take_up(Challenge(DAY), daily_deal("german", DAY), 0, "Ann", "token")
    for damage in {"day": 7}, {"day": "soon"}, {"sender": {"name": "Bo", "moves": []}}, {"sender": 1}:
        data = {**start.data, "challenge": start.data["challenge"] | damage}
        with pytest.raises(UnreadableError):
            replay(Table.begin(table.setup), [replace(start, data=data)])


def bid_whist(*calls):
    """Seat 0 has a joker and eleven spades, and whoever names spades gives that side every book."""
    ranks = "AKQJT9876543"
    hands = [
        ["BJ", *(rank + "S" for rank in ranks[:11])],
        *([rank + suit for rank in ranks] for suit in "HDC"),
    ]
    game = shuffled("bid", hands=1).rewound(0)
    game = replace(game, in_play=None).deal(hands=hands, kitty="LJ 3S 2S 2H 2D 2C")
    for move in calls:
        game = game.after(move)
    while game.turn is not None:
        game = game.after(game.legal_moves[0])
    return game


def test_the_comparison_counts_the_other_sides_points_and_says_where_the_hands_parted():
    spades = "pass", "pass", "pass", "spades"
    made = bid_whist("3 high", *spades, "discard LJ 3S 2S 2H 2D 2C")
    defended = bid_whist("pass", "3 high", "pass", "pass", "spades", "discard LJ 3S 2S 2H 2D 2C")
    told = comparison.compare(defended, 0, made, Sender("A friend", made.latest_hand.moves))
    assert [tuple(each.values()) for each in told["results"]] == [
        ("You", 3, "They bid 3 high, 1 book, set"),
        ("A friend", 7, "3 high, 13 books, a Boston"),
        ("The expert", 7, "3 high, 13 books, a Boston"),
    ]
    assert told["verdict"] == "You finished 4 points behind a friend and 4 points behind the expert."
    assert told["parting"] == {"move": 0, "text": "You chose “pass”, and the expert “3 high”."}
    assert (told["standing"], comparison.compare(made, 0, defended, None)["standing"]) == ("behind", "ahead")

    reordered = comparison.compare(bid_whist("3 high", *spades, "discard 2C 2D 2H 2S 3S LJ"), 0, made, None)
    assert (reordered["verdict"], reordered["parting"]) == ("You finished level with the expert.", None)
    other = comparison.compare(bid_whist("3 high", *spades, "discard 4S 3S 2S 2H 2D 2C"), 0, made, None)
    assert other["parting"]["text"] == "You put away 4♠, and the expert little joker."


def test_without_the_solver_nobody_is_said_to_have_matched_the_expert(monkeypatch):
    monkeypatch.setattr(comparison, "is_compiled", lambda: False)
    game = played_out(shuffled("widow", hands=1))
    told = comparison.compare(game, 0, game, None)
    assert (told["verdict"], told["standing"]) == ("You finished level with the medium bot.", None)
