"""The routes of the daily deal and of hands that are sent to be played."""

from oddtrick.server.routes.router import JsonRouter

router = JsonRouter(prefix="/api")
