"""The code that carries one hand in a link, run natively."""

import asyncio
import json
from base64 import urlsafe_b64encode
from contextlib import aclosing
from functools import partial
from zlib import crc32

import pytest
from playouts import GAMES, shuffled, whole_game

from oddtrick.browser import app
from oddtrick.browser.database import MemoryDatabase
from oddtrick.browser.executors import InlineExecutor
from oddtrick.coach.reviews import Judgement, review_hand
from oddtrick.rules import RecordError, dumps
from oddtrick.rules.moves import WRITTEN
from oddtrick.services.hand_link import LONGEST_CODE, MOVES, SharedHand, read_code, write_code
from oddtrick.services.reviews import queue
from oddtrick.services.worker_input import only_hand

# People have links like this one, so it must never be edited.
RELEASED = (
    "1WyJiaWQiLHsiaGFuZHMiOjMsImpva2VycyI6MX0sMiwyLFswLC0yOF0sW1siWm_DqyJdLCJleHBlcnQiLCJleHBlcnQiLCJleHBlcn"
    "QiXV3_AwYHDRkwMhobICEj_woLEBITFBUWKSscH_80AAEIDA8RGCgtHiT_AgQOJyosLi8xMyIl_wUJFx0m_4CBgYGCUztgXFsJAwsAHi"
    "IaHCMfJCwUGA4ZLjApLQoMAgYvMisoAQQHEBEXDRMhEggxIBYPMxsVNCf_BYEE4gbae80687"
)
HOUSE_RULES = {
    "whist": {"trumps": "rotate-nt", "honours": "capped", "target": 9},
    "german": {"count": "all", "follow_first_stage": False, "hands": 3},
    "widow": {"hands": 3},
    "bid": {"jokers": 0, "min_bid": 1, "show_kitty": "always", "hands": 3},
}


def sealed(content, version=1):
    text = f"{version}{urlsafe_b64encode(content).decode().rstrip('=')}"
    return f"{text}{crc32(text.encode()):08x}"


def whist_code(last_move=52, ending=b"", **changes):
    """A hand of Whist with a true checksum, as someone's own program might write it."""
    hand = whole_game("whist", hands=1).finished_hands[0]
    head = {"game": "whist", "rules": {}, "hand": 1, "dealer": 0, "scores": [1, 0], "seats": ["easy"] * 4}
    piles = (*hand.deal.hands, hand.deal.extra, hand.moves[:last_move])
    parts = [
        json.dumps(list((head | changes).values())).encode(),
        *(bytes(map(MOVES.index, pile)) for pile in piles),
    ]
    return sealed(b"\xff".join(parts) + ending)


def test_a_released_link_opens_as_it_did():
    shared = read_code(RELEASED)
    hand, row = shared.game.finished_hands[-1], shared.game.sheet.rows[-1]
    assert (shared.game.name, shared.game.rules["jokers"], shared.hand, hand.dealer) == ("bid", 1, 2, 2)
    assert hand.moves[:6] == ("7 nt", "pass", "pass", "pass", "high", "discard JD")
    assert (row.outcome.tricks, row.score.points, row.totals) == ((8, 5), (0, -14), (0, -42))
    assert shared.seats == [{"kind": "human", "name": "Zoë"}, *[{"kind": "expert", "name": None}] * 3]
    assert shared.judgements == {5: Judgement("pass", 1.25)}
    assert write_code(shared) == RELEASED


def test_every_move_has_a_byte():
    assert sorted(MOVES) == sorted(WRITTEN)


@pytest.mark.parametrize("name", GAMES)
def test_a_link_holds_each_hand_and_what_its_players_knew(name):
    game = whole_game(name, 2, **HOUSE_RULES[name])
    seats = [{"kind": "human", "name": "Ann"}] + [{"kind": "expert", "name": None}] * (game.variant.seats - 1)
    for number, hand in enumerate(game.finished_hands):
        code = write_code(SharedHand(only_hand(game, number), seats))
        shared = read_code(code)
        assert len(code) < 350
        assert (shared.game.rules, shared.seats, shared.judgements) == (game.rules, seats, None)
        assert set(shared.game.finished_hands) == {hand}
        assert shared.game.sheet.rows[-1] == game.sheet.rows[number]
        assert shared.game.rewound(number).scores == game.rewound(number).scores


def test_a_link_holds_the_sets_before_its_hand_and_needs_no_kitty():
    game = whole_game("bid", 2, kitty=False, low_ace="worst", sets_to_lose=3, target=200)
    assert game.sheet.ending.reason == "sets"
    for number in range(len(game.finished_hands)):
        own = only_hand(game, number)
        shared = read_code(write_code(SharedHand(own, [{"kind": "easy", "name": None}] * 4))).game
        assert (shared.sheet.sets, shared.sheet.ending) == (own.sheet.sets, own.sheet.ending)
        assert shared.latest_hand == own.latest_hand


@pytest.mark.parametrize("gain", [1e-16, 0.0996, 0.1069849690539364, 1.001])
def test_a_link_carries_the_very_gains_that_pick_and_class_the_moments(gain):
    game = whole_game("german", hands=1)
    entry = next(review_hand(game, 0, 0))
    mine = entry.judged(Judgement(None, gain))
    code = write_code(SharedHand(game, [{"kind": "easy", "name": None}] * 2, {0: Judgement(None, mine.gain)}))
    assert entry.judged(read_code(code).judgements[0]) == mine
    assert mine.gain == pytest.approx(gain, abs=0.0005)


def test_the_longest_names_fit():
    seats = [{"kind": "human", "name": "🂡" * 40}] * 4
    rules = {rule.name: rule.values[-1] for rule in shuffled("bid").variant.house_rules} | {"hands": 1}
    judgements = dict.fromkeys(range(56), Judgement("pass", 1))
    assert read_code(write_code(SharedHand(whole_game("bid", **rules), seats, judgements))).seats == seats


@pytest.mark.parametrize("ending", [".", ").", "_", "%2C", "”", " and then"])
def test_what_a_sentence_adds_to_a_link_is_ignored(ending):
    assert read_code(RELEASED + ending) == read_code(RELEASED)


def test_a_link_that_is_cut_or_changed_anywhere_says_so():
    for at, character in enumerate(RELEASED):
        changed = RELEASED[:at] + ("b" if character == "a" else "a") + RELEASED[at + 1 :]
        for code in (RELEASED[:at], changed):
            with pytest.raises(RecordError, match="cut short or changed"):
                read_code(code)


def test_a_link_that_is_too_long_or_too_new_says_so():
    with pytest.raises(RecordError, match="too long"):
        read_code(RELEASED + "a" * LONGEST_CODE)
    with pytest.raises(RecordError, match="newer version"):
        read_code(sealed(b"anything", version=2))


@pytest.mark.parametrize(
    "fault",
    [
        {"last_move": 51},
        {"ending": b"\x00"},
        {"ending": b"\xff\x34\xff\x00\x00"},
        {"ending": b"\xff\x01"},
        {"game": "bridge"},
        {"rules": {"jokers": 1}},
        {"rules": []},
        {"rules": {"hands": 1}},
        {"hand": 10**9},
        {"hand": -1},
        {"dealer": None},
        {"scores": [5, 0]},
        {"scores": [0.5, 0]},
        {"scores": [0]},
        {"seats": ["easy"] * 3},
        {"seats": [["a\nb"]] * 4},
        {"seats": [7] * 4},
        {"sets": [1, 0]},
    ],
    ids=str,
)
def test_a_link_must_hold_one_whole_legal_hand(fault):
    assert read_code(whist_code()).hand == 1
    with pytest.raises(RecordError, match="does not hold a whole hand"):
        read_code(whist_code(**fault))


@pytest.mark.parametrize("name", ["whist", "bid"])
def test_another_device_shows_the_same_review_and_can_try_the_hand(name, monkeypatch):
    monkeypatch.setattr(app, "ReviewQueue", partial(app.ReviewQueue, seconds=0.001))
    whole = whole_game(name, 2, **HOUSE_RULES[name])
    game = whole.rewound(2, 9)

    async def ask(device, request, *arguments):
        return json.loads(await device.call(request, json.dumps(arguments)))

    async def when_done(device, *request):
        while not (review := (await ask(device, *request))["answer"])["is_done"]:
            await asyncio.sleep(0.005)
        return {**review, "id": None, "ahead": None}

    async def share():
        mine, theirs = (app.App(MemoryDatabase(), InlineExecutor()) for _ in range(2))
        async with asyncio.timeout(60), aclosing(mine), aclosing(theirs):
            review = (await ask(mine, "review_record", list(dumps(game).encode())))["answer"]["id"]
            assert (await ask(mine, "get_review", review, 2))["refusal"]["kind"] == "not-found"
            early = (await ask(mine, "get_review", review, 1))["answer"]["code"]
            original = await when_done(mine, "get_review", review, 1)
            code = original["code"]
            assert await when_done(theirs, "get_shared_review", code) == original
            assert (await when_done(theirs, "get_shared_review", early))["swing"] == original["swing"]

            seat = original["steps"][14]["turn"]
            table = (await ask(theirs, "practise_from_shared", code, {"moves": 14, "seat": seat}))["answer"]
            view = (await ask(theirs, "get_state", table["id"], table["token"]))["answer"]["view"]
            then = whole.rewound(1, 14).view(seat)
            assert (view["hand"], view["trump"], len(view["moves"])) == (list(then.hand), then.trump, 14)

    asyncio.run(share())


def shown_from(code):
    async def ask():
        async with asyncio.timeout(60), aclosing(app.App(MemoryDatabase(), InlineExecutor())) as device:
            while True:
                review = json.loads(await device.call("get_shared_review", json.dumps([code])))["answer"]
                if review["is_done"]:
                    return review["steps"]
                await asyncio.sleep(0.005)

    return asyncio.run(ask())


def test_an_earlier_releases_link_is_judged_again(monkeypatch):
    monkeypatch.setattr(app, "ReviewQueue", partial(app.ReviewQueue, seconds=0.001))
    monkeypatch.setattr(queue, "judge", lambda view, move, _: Judgement(view.legal_moves[0], 1, "Anew."))
    assert {step["reason"] for step in shown_from(RELEASED)[:-1]} == {"Anew."}


def test_todays_link_keeps_its_verdicts_and_gains_their_reasons_unless_they_are_impossible():
    judgements = {0: Judgement("pass", 2), 5: Judgement("pass", 1)}
    shared = read_code(RELEASED)._replace(judgements=judgements, is_by_fixed_work=True)
    code = write_code(shared)
    assert read_code(code) == shared
    steps = shown_from(code)
    assert [number for number, step in enumerate(steps) if step.get("better")] == [0] and steps[0]["reason"]
