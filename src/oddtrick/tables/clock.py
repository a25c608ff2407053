"""The time of day that changes carry, which means the same on every server and after a restart."""

from time import time


def now() -> float:
    """Returns the seconds since 1970, to a hundredth."""
    return round(time(), 2)
