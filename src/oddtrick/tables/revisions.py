"""Which revision of the schema a database has, and making one that has a given revision."""

from importlib.resources import files

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from oddtrick.tables.errors import StorageError


def latest_revision() -> str:
    return _known_revisions()[0]


def revision_of(connection: sa.Connection) -> str:
    found = MigrationContext.configure(connection).get_current_heads()
    if not found:
        is_empty = not sa.inspect(connection).get_table_names()
        raise StorageError("it is empty" if is_empty else "it is not an Oddtrick database")
    if len(found) > 1 or found[0] not in _known_revisions():
        raise StorageError("it was made by a newer Oddtrick, or by another program")
    return found[0]


def upgrade(connection: sa.Connection, revision: str) -> None:
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def _known_revisions() -> list[str]:
    """The latest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(files("oddtrick.tables.migrations")).replace("%", "%%"))
    return config
