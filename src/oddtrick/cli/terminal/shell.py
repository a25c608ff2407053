"""Writes commands for the user to copy, quoted for the shell that they are in."""

import re
import shlex
import sys

_PLAIN_ON_WINDOWS = re.compile(r"[\w+=:./\\-]+")


def command_line(*words: str) -> str:
    if sys.platform != "win32":
        return shlex.join(words)
    # Command Prompt takes a single quote as part of the name. No file's name there holds a double one.
    return " ".join(word if _PLAIN_ON_WINDOWS.fullmatch(word) else f'"{word}"' for word in words)
