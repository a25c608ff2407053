"""The routes of the course and the puzzles."""

from oddtrick.server.routes.router import JsonRouter

router = JsonRouter(prefix="/api")
