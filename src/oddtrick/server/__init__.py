"""HTTP and WebSocket over `oddtrick.tables`, and the built web client."""

from oddtrick.server.app import create_app
from oddtrick.server.serving import run
from oddtrick.server.settings import Settings
from oddtrick.tables.limits import Limits

__all__ = ["Limits", "Settings", "create_app", "run"]
