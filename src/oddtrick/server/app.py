"""Puts the application together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from oddtrick.server import catalogue, coach_routes, pad_routes, pages, refusals, sockets, table_routes
from oddtrick.server.bodies import BodyLimit
from oddtrick.server.clients import Clients, RequestLimit
from oddtrick.server.headers import Compression, SafetyHeaders
from oddtrick.server.origins import OriginCheck
from oddtrick.server.settings import Settings
from oddtrick.tables.errands import Errands
from oddtrick.tables.ledger import Ledger
from oddtrick.tables.pad_store import PadStore
from oddtrick.tables.pads import PadKeeper
from oddtrick.tables.reviews import ReviewDesk
from oddtrick.tables.room import CardRoom
from oddtrick.tables.store import Store
from oddtrick.tables.workers import Workers


def create_app(settings: Settings) -> FastAPI:
    """Opens the database at once, so that a bad one is an `OddtrickError` here."""
    store, limits = Store(settings.database), settings.limits
    room = CardRoom(Ledger(store, settings.stand_in_after), Workers(queue_limit=limits.bot_queue), limits)
    desk, clients = ReviewDesk(store, queue_limit=limits.reviews), Clients(limits)
    pad_errands = Errands(2, "pads")

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        async with room.open():
            try:
                yield
            finally:
                await desk.close()
                await pad_errands.close()

    app = FastAPI(
        title="Oddtrick",
        version=version("oddtrick"),
        lifespan=lifespan,
        # The stock pages load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses=refusals.RESPONSES,
    )
    app.state.room, app.state.desk = room, desk
    app.state.pads, app.state.pad_errands = PadKeeper(PadStore(store)), pad_errands
    app.state.settings, app.state.clients = settings, clients
    refusals.install(app)
    for router in (
        table_routes.router,  # routes are tried in order, and these are the busiest
        catalogue.router,
        coach_routes.router,
        pad_routes.router,
        sockets.router,
        pages.router,
    ):
        app.include_router(router)
    # The last added is the first to see a request.
    app.add_middleware(BodyLimit, kilobytes=limits.body_kb)
    app.add_middleware(OriginCheck, settings=settings)
    app.add_middleware(Compression)
    app.add_middleware(RequestLimit, clients=clients)
    app.add_middleware(SafetyHeaders)
    if settings.trusted_proxies:
        proxies: Any = ProxyHeadersMiddleware  # uvicorn and Starlette each have their own types for ASGI
        app.add_middleware(proxies, trusted_hosts=list(settings.trusted_proxies))
    return app
