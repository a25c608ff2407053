"""Checks the numbers that an organiser gives."""

from oddtrick.rules.errors import SetupError
from oddtrick.rules.wording import quote, signed


def read_number(subject: str, value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        span = f"from {signed(least)} to {most:,}"
        raise SetupError(f"{subject} must be a whole number {span}, not {quote(value)}.")
    return value


def read_by_side(subject: str, values: object, least: int, most: int) -> tuple[int, int]:
    if not isinstance(values, list | tuple) or len(values) != 2:
        raise SetupError(f"{subject} must be two numbers, one for each side, not {quote(values)}.")
    first, second = (read_number(f"{subject} of a side", value, least, most) for value in values)
    return first, second
