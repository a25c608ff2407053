"""Opens the review of a random hand, and waits for one, for the services' tests."""

import asyncio

from playouts import played_out, shuffled


async def opened(reviews, seed, game="widow"):
    return (await reviews.open(played_out(shuffled(game, seed))))["id"]


async def done(reviews, review):
    while not (state := await reviews.state(review, 0))["is_done"]:
        await asyncio.sleep(0.05)
    return state
