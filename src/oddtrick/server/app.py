"""Puts the application together."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from oddtrick.server import refusals
from oddtrick.server.middleware.body_limit import BodyLimit
from oddtrick.server.middleware.head_requests import HeadAsGet
from oddtrick.server.middleware.origin_check import OriginCheck
from oddtrick.server.middleware.rate_limits import ClientLimits, RequestLimit
from oddtrick.server.middleware.response_headers import Compression, SafetyHeaders
from oddtrick.server.routes import (
    catalogue,
    coach,
    daily,
    event_paper,
    event_setup,
    events,
    exercises,
    health,
    pads,
    pages,
    reviews,
    sockets,
    tables,
)
from oddtrick.server.settings import Settings
from oddtrick.server.wiring import Services


def create_app(settings: Settings) -> FastAPI:
    """Opens the database at once, so that a bad one is an `OddtrickError` here."""
    services, limits, clients = Services(settings), settings.limits, ClientLimits(settings.limits)
    app = FastAPI(
        title="Oddtrick",
        version=version("oddtrick"),
        lifespan=lambda _: services.running(),
        # The stock pages load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses=refusals.RESPONSES,
        exception_handlers=refusals.HANDLERS,
    )
    app.state.services, app.state.settings, app.state.clients = services, settings, clients
    # Routes are tried in order, and the tables' are the busiest.
    real_cards = pads, events, event_setup, event_paper
    for routes in tables, health, catalogue, coach, exercises, daily, reviews, *real_cards, sockets, pages:
        app.include_router(routes.router)
    # The last added is the first to see a request.
    app.add_middleware(HeadAsGet)
    app.add_middleware(BodyLimit, limits=limits)
    app.add_middleware(OriginCheck, settings=settings)
    app.add_middleware(Compression)
    app.add_middleware(RequestLimit, clients=clients)
    app.add_middleware(SafetyHeaders)
    if settings.trusted_proxies:
        proxies: Any = ProxyHeadersMiddleware  # uvicorn and Starlette each have their own types for ASGI
        app.add_middleware(proxies, trusted_hosts=list(settings.trusted_proxies))
    return app
