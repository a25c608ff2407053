"""The `oddtrick` command line.

`application` chooses a command, `commands/` declares each one's options, and the other folders do the work.
"""

from oddtrick.cli.application import app, main, run

__all__ = ["app", "main", "run"]
