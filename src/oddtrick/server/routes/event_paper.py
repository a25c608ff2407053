"""The routes of a drive or a tournament on paper and in files."""

from oddtrick.server.routes.router import JsonRouter

router = JsonRouter(prefix="/api")
