"""Which revision of the schema a database has, and making one that has a given revision."""

from importlib.resources import files

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError

from oddtrick.services.errors import StorageError

_UNKNOWN = "it was made by a newer Oddtrick, or by another program"


def latest_revision() -> str:
    return _known_revisions()[0]


def revision_of(connection: sa.Connection) -> str:
    found = MigrationContext.configure(connection).get_current_heads()
    if not found:
        is_empty = not sa.inspect(connection).get_table_names()
        raise StorageError("it is empty" if is_empty else "it is not an Oddtrick database")
    if len(found) > 1 or found[0] not in _known_revisions():
        raise StorageError(_UNKNOWN)
    return found[0]


def upgrade(connection: sa.Connection, revision: str) -> None:
    config = _config()
    config.attributes["connection"] = connection
    try:
        command.upgrade(config, revision)
    except CommandError:
        raise StorageError(_UNKNOWN) from None


def _known_revisions() -> list[str]:
    """Returns this release's revisions, the latest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(files("oddtrick.storage.migrations")).replace("%", "%%"))
    return config
