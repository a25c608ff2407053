"""Prints the server's OpenAPI schema. In web/, `npm run types` makes the client's types from it."""

import json
import tempfile

from oddtrick.server import Settings, create_app

with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
    print(json.dumps(create_app(Settings(f"sqlite:///{folder}/games.db")).openapi(), indent=1))
