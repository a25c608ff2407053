import asyncio

from oddtrick.tables.table import Table


async def test_a_move_does_not_replay_the_game(club, monkeypatch):
    table, tokens = await club.table()
    monkeypatch.delattr(Table, "begin")
    assert (await club.finish_hand(table, tokens))["view"]["deal"]


async def test_idle_tables_leave_memory_and_come_back_the_same(club):
    service = await club.open(capacity=3)
    (watched, tokens), (idle, _) = await club.table(), await club.table()
    before = (await service.state(idle, None))["view"]
    async with service.watch(watched, None) as subscription:
        await subscription.next()
        for _ in range(5):
            await club.table()
        assert len(club.cache) == 3
        moved = await club.play(watched, tokens)
        assert (await subscription.next())["version"] == moved["version"]
    assert (await service.state(idle, None))["view"] == before


async def test_a_table_leaves_memory_after_ten_idle_minutes(club):
    (watched, _), (idle, _) = await club.table(), await club.table()
    async with club.service.watch(watched, None):
        club.now = 599
        await club.cache.evict_idle()
        assert club.cache.get(idle)
        club.now = 601
        while club.cache.get(idle):  # it stays for as long as news of it is being read
            await club.cache.evict_idle()
            await asyncio.sleep(0.01)
        assert club.cache.get(watched)
