import asyncio

import pytest
from layouts import play
from playouts import played_out, shuffled
from reviewing import done, opened

import oddtrick
from oddtrick.services.errors import BusyError
from oddtrick.services.hand_link import read_code
from oddtrick.services.reviews.keys import HandKeys


class Worker:
    """Works on the spot, but only as many times as it has been allowed to."""

    def __init__(self, calls=0):
        self.allowed, self.calls = asyncio.Semaphore(calls), 0

    def release(self):
        for _ in range(1000):
            self.allowed.release()

    async def run(self, work, *arguments):
        self.calls += 1
        await self.allowed.acquire()
        return work(*arguments)


async def test_reviews_queue_up_to_a_limit_and_are_kept(club):
    reviews = club.reviews(worker := Worker(), limit=2)
    first, second, third = [await opened(reviews, seed) for seed in range(3)]
    assert [(await reviews.state(review, 0))["ahead"] for review in (first, second)] == [0, 1]
    with pytest.raises(BusyError):
        await reviews.state(third, 0)
    worker.release()
    finished = await done(reviews, first)
    await done(reviews, second)
    assert await club.reviews(Worker()).state(first, 0) == finished


async def test_a_tables_review_has_one_link_and_fills_its_summary(club):
    table, tokens = await club.table("widow", ["human", "easy", "easy"], hands=1)
    await club.finish_hand(table, tokens)
    reviews = club.reviews()
    link = await reviews.open_table(table)
    assert await reviews.open_table(table) == link and (await reviews.summary(table, 0))["given_away"] == []
    steps = (await done(reviews, link["id"]))["steps"]
    while not (summary := await reviews.summary(table, 0))["given_away"]:  # they are stored just after
        await asyncio.sleep(0.01)
    assert summary["given_away"] == [sum(step["cost"] or 0 for step in steps if step["turn"] == 0)]


@pytest.mark.parametrize("database", ["memory"], indirect=True)
@pytest.mark.parametrize(
    ("game", "seats", "numbers"),
    [
        ("whist", 4, range(1, 14)),
        ("german", 2, [*range(1, 14)] * 2),
        ("widow", 3, range(1, 14)),
        ("bid", 4, range(2, 14)),
    ],
)
async def test_each_card_has_the_number_by_which_players_know_its_trick(club, game, seats, numbers):
    reviews = club.reviews(Worker())
    steps = (await reviews.state(await opened(reviews, 1, game), 0))["steps"]
    assert [step["trick_number"] for step in steps if step["trick_number"]] == [
        n for n in numbers for _ in range(seats)
    ]


async def test_an_earlier_releases_findings_stand_until_they_are_renewed(club):
    game = played_out(shuffled("german", 1))
    old = [dict(zip(entry._fields, entry, strict=True)) for entry in oddtrick.review(game, seconds=0)]
    await club.review_store.save_findings(HandKeys.of(game).keys[0], old)
    reviews = club.reviews()
    review = (await reviews.open(game))["id"]
    stale = await reviews.state(review, 0)
    assert stale["is_done"] and not any(step.get("better") for step in stale["steps"])
    assert not read_code(stale["code"]).is_by_fixed_work
    while not (renewed := await reviews.state(review, 0, renew=True))["is_done"]:
        await asyncio.sleep(0.05)
    assert (
        any(step.get("reason") for step in renewed["steps"]) and read_code(renewed["code"]).is_by_fixed_work
    )
    later = club.reviews(Worker())
    while await later.state(review, 0) != renewed:  # they are stored just after
        await asyncio.sleep(0.01)
    assert await later.state(review, 0, renew=True) == renewed


@pytest.mark.parametrize("database", ["memory"], indirect=True)
@pytest.mark.parametrize(
    ("game", "moves", "names"),
    [
        ("bid", "4 high, pass, pass, pass, hearts", ["kitty"] * 5 + [None, "discards"]),
        ("widow", "keep, swap", ["widow", "widow", "given up"]),
    ],
)
async def test_the_cards_aside_are_the_pile_only_until_it_is_taken(club, game, moves, names):
    reviews = club.reviews(Worker())
    review = (await reviews.open(played_out(play(shuffled(game), moves))))["id"]
    steps = (await reviews.state(review, 0))["steps"]
    shown = [step["aside_name"] if step["aside"] else None for step in steps]
    assert shown[: len(names)] == names and shown[-1] == names[-1]


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
async def test_a_second_server_shows_the_first_ones_progress_and_does_no_work(club):
    first, second = club.reviews(busy := Worker(5)), club.reviews(idle := Worker())
    review = await opened(first, 1)
    await first.state(review, 0)
    while busy.calls < 6:
        await asyncio.sleep(0.01)
    assert (await second.state(review, 0))["judged"] == 4
    busy.release()
    assert await done(second, review) == await first.state(review, 0)
    assert idle.calls == 0
