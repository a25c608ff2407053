"""Finds the user's data folder, and the database that commands use by default."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    folder = platformdirs.user_data_path("oddtrick", appauthor=False)
    # The database holds every hand, so it is not for other users of this computer.
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def default_database() -> str:
    if named := os.environ.get("ODDTRICK_DATABASE"):
        return named
    from sqlalchemy import URL

    return URL.create("sqlite", database=str(data_folder() / "tables.db")).render_as_string()
