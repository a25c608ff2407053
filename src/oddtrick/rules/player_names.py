"""What a person may be called, and other short lines that people type for all to see."""

import unicodedata

from oddtrick.rules.errors import SetupError

LONGEST_NAME = 40

# These reorder the text that follows them. Joiners and direction marks stay: many scripts need them.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Letters and symbols by category, but drawn as nothing.
_FILLERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


def read_name(text: str) -> str:
    return read_line(text, "A name", LONGEST_NAME, "Give a name, so that the others know who you are.")


def read_line(text: str, subject: str, longest: int, if_blank: str) -> str:
    line = text.strip()
    if len(line) > longest:
        raise SetupError(f"{subject} can have {longest} characters at most. That one has {len(line)}.")
    if any(map(_is_control, line)):
        raise SetupError(f"{subject} must be one line of text, with no control characters.")
    if not any(map(_is_visible, line)):
        raise SetupError(if_blank)
    return line


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") or character in _DIRECTION_OVERRIDES


def _is_visible(character: str) -> bool:
    return unicodedata.category(character) not in ("Cf", "Zs", "Mn", "Me") and character not in _FILLERS
