"""HTTP and WebSocket over `oddtrick.services`, and the built web client."""

from oddtrick.server.app import create_app
from oddtrick.server.process import run
from oddtrick.server.settings import Settings
from oddtrick.services.limits import Limits

__all__ = ["Limits", "Settings", "create_app", "run"]
