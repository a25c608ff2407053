"""The errors with which the solver says that it has no answer."""

from oddtrick.rules.errors import OddtrickError


class SearchStoppedError(OddtrickError):
    """The search used up its nodes or its time before it had the answer."""


class NotCompiledError(OddtrickError):
    """The position is too large for the plain search, and the compiled one is not installed."""
