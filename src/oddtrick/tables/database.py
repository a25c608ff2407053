"""Opening a database: durable settings for SQLite, and a schema that is up to date."""

from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from oddtrick.tables.errors import StorageError

LOCK_WAIT = 5.0
"""Seconds that a write waits for another before it fails."""


def open_database(address: str) -> sa.Engine:
    """Whatever goes wrong is a `StorageError` of one line, with no password in it."""
    try:
        url = sa.make_url(address)
    except (sa.exc.ArgumentError, ValueError):
        raise StorageError("The database must be given as a URL, such as sqlite:///games.db.") from None
    engine = None
    try:
        engine = _engine(url)
        _migrate(engine)
    except (sa.exc.SQLAlchemyError, CommandError, ImportError, OSError, TypeError, ValueError) as error:
        if engine:
            engine.dispose()
        raise StorageError(f"Cannot open the database {url}: {reason(error)}.") from None
    return engine


def reason(error: Exception) -> str:
    """The driver's own words, without the statement."""
    if isinstance(error, CommandError):
        return "it was made by a newer Oddtrick, or by another program"
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0].rstrip(".")


def _engine(url: sa.URL) -> sa.Engine:
    # Parameters hold whole deals, which must not reach a log.
    if url.get_backend_name() != "sqlite":
        return sa.create_engine(url, hide_parameters=True, pool_pre_ping=True)
    if url.database in (None, "", ":memory:"):
        raise ValueError("games are kept in a file, so name one, as in sqlite:///games.db")
    engine = sa.create_engine(url, hide_parameters=True, connect_args={"timeout": LOCK_WAIT})
    sa.event.listen(engine, "connect", _make_durable)
    return engine


def _make_durable(connection: Any, _record: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}").close()


def _migrate(engine: sa.Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            # The driver starts no transaction for a schema change, so a crash could leave half of one.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
