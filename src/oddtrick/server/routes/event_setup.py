"""The routes of a drive or a tournament while it is set up."""

from oddtrick.server.routes.router import JsonRouter

router = JsonRouter(prefix="/api")
