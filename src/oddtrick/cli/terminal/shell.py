"""Writes commands for the user to copy, quoted for the shell that they are in."""

import os
import re
import shlex
import sys

_PLAIN_ON_WINDOWS = re.compile(r"[\w+=:./\\-]+")


def oddtrick_command(*words: str) -> str:
    return f"{program_name()} {quote_words(*words)}"


def program_name() -> str:
    """Returns what the user types to run Oddtrick."""
    if launcher := os.environ.get("ODDTRICK_COMMAND"):
        return quote_words(launcher)
    if "UV_RUN_RECURSION_DEPTH" in os.environ:
        return "uv run oddtrick"
    script = sys.argv[0]
    if script.endswith("__main__.py"):
        return f"{quote_words(sys.executable)} -m oddtrick"
    folder, _, name = script.rpartition(os.sep)
    is_off_the_path = name.removesuffix(".exe") == "oddtrick" and folder not in os.get_exec_path()
    return quote_words(script) if is_off_the_path else "oddtrick"


def quote_words(*words: str) -> str:
    if sys.platform != "win32":
        return shlex.join(words)
    # Command Prompt takes a single quote as part of the name. No file's name there holds a double one.
    return " ".join(word if _PLAIN_ON_WINDOWS.fullmatch(word) else f'"{word}"' for word in words)
