"""Compiles a module to a .pyc that needs no source beside it, and has no docstrings."""

import ast
import marshal
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from types import CodeType

# This flag marks a .pyc as good whatever its source, and the eight bytes after it are then unread.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")
# In CPython's line table, an entry with no columns has two bytes. The first is these bits, with one less than
# the number of its instructions. The second is the change of line.
LINE_ONLY = 0b1_1101_000
LONGEST_ENTRY = 8


def as_pyc(code: CodeType) -> bytes:
    return HEADER + marshal.dumps(code)


def compile_tree(tree: ast.Module, path: str, keeps_asserts: bool) -> CodeType:
    if keeps_asserts:
        # The compiler drops docstrings only together with assertions.
        _drop_docstrings(tree)
    return compile(tree, path, "exec", dont_inherit=True, optimize=0 if keeps_asserts else 2)


def without_lines(code: CodeType) -> CodeType:
    """Puts every instruction on the first line of its function, which is what a traceback will then give.

    An empty table would be no smaller once compressed, and would give None where callers expect a number.
    """
    whole, rest = divmod(len(code.co_code) // 2, LONGEST_ENTRY)
    lengths = [LONGEST_ENTRY] * whole + ([rest] if rest else [])
    table = b"".join(bytes([LINE_ONLY | length - 1, 0]) for length in lengths)
    constants = (without_lines(one) if isinstance(one, CodeType) else one for one in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(constants))


def inner_statements(node: ast.AST) -> Iterator[ast.AST]:
    """Yields what is directly in a statement's blocks. Walking expressions too would take far longer."""
    for block in BLOCKS:
        yield from getattr(node, block, ())


def _drop_docstrings(node: ast.AST) -> None:
    for statement in inner_statements(node):
        _drop_docstrings(statement)
    if not isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
        return
    if ast.get_docstring(node, clean=False) is not None:
        node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]
    if isinstance(node, ast.ClassDef) and node.decorator_list:
        # A dataclass with no docstring would write one from its signature, at every start.
        name = ast.copy_location(ast.Expr(ast.Constant(node.name)), node)
        node.body.insert(0, ast.fix_missing_locations(name))
