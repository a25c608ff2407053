"""Input that has broken other programs, and the strategies that mix it in."""

import os

from hypothesis import strategies as st

EFFORT = int(os.environ.get("ODDTRICK_TEST_EFFORT", "1"))
"""Multiplies the number of generated examples, and the tables and rounds of the fault test."""

# PostgreSQL stores no NUL and UTF-8 no lone surrogate. `int` refuses some digits.
TEXTS = [
    "",
    " ",
    "\0",
    "a\0b",
    "\ud800",
    "a\udfff",
    "\n",
    "²",
    "٣",
    "İß",
    "\u202e",
    "´",
    "x" * 5000,
]
NUMBERS = [-1, 2**31, 2**63, -(2**63) - 1, 10**400, 0.5, float("inf"), float("nan")]
VALUES = [*TEXTS, *NUMBERS, None, True, [], {}]


def places(value, path=()):
    """The path to each part of a JSON value, but for the far end of a long list."""
    if isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value[:2]):
            yield (*path, key)
            yield from places(child, (*path, key))


def replaced(value, path, part):
    if not path:
        return part
    copy, (key, *rest) = value.copy(), path
    copy[key] = replaced(value[key], rest, part) if rest else part
    return copy


@st.composite
def damaged(draw, whole, scraps):
    """Text or bytes with a few stretches cut out, repeated or overwritten."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(whole)))
        end = start + draw(st.sampled_from([0, 1, 2, 5, 40, len(whole)]))
        whole = whole[:start] + draw(scraps | st.just(whole[start:end] * 2)) + whole[end:]
    return whole
