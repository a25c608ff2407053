"""What a position is worth with all cards open. The compiled search is loaded when it is first needed."""

from oddtrick.solver.api import is_compiled, solve, solve_moves
from oddtrick.solver.errors import NotCompiledError, SearchStoppedError

__all__ = ["NotCompiledError", "SearchStoppedError", "is_compiled", "solve", "solve_moves"]
