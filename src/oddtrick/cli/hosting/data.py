"""What Oddtrick keeps in the user's data folder: the games, and the port that they were played on."""

import os
from pathlib import Path

import platformdirs

from oddtrick.cli.hosting.addresses import PORTS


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


def remembered_port(name: str = "port") -> int | None:
    try:
        port = int((data_folder() / name).read_text(encoding="ascii"))
    except (FileNotFoundError, ValueError):
        return None
    return port if port in PORTS else None


def remember_port(port: int, name: str = "port") -> None:
    (data_folder() / name).write_text(f"{port}\n", encoding="ascii")
