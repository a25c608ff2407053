"""Puts the application together."""

from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from oddtrick.server import catalogue, pages, refusals, sockets, table_routes
from oddtrick.server.bodies import BodyLimit
from oddtrick.server.headers import SafetyHeaders
from oddtrick.server.origins import OriginCheck
from oddtrick.server.settings import Settings
from oddtrick.tables.ledger import Ledger
from oddtrick.tables.room import CardRoom
from oddtrick.tables.store import Store
from oddtrick.tables.workers import Workers


def create_app(settings: Settings) -> FastAPI:
    """Opens the database at once, so that a bad one is an `OddtrickError` here."""
    room = CardRoom(Ledger(Store(settings.database), settings.stand_in_after), Workers())
    app = FastAPI(
        title="Oddtrick",
        version=version("oddtrick"),
        lifespan=lambda _: room.open(),
        # The stock pages load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses=refusals.RESPONSES,
    )
    app.state.room = room
    app.state.settings = settings
    refusals.install(app)
    for router in (catalogue.router, table_routes.router, sockets.router, pages.router):
        app.include_router(router)
    # The last added is the first to see a request.
    app.add_middleware(BodyLimit)
    app.add_middleware(OriginCheck, settings=settings)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(SafetyHeaders)
    return app
