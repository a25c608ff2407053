"""Finds every module that some modules may import, however late and on whatever path, and compiles each."""

import ast
import encodings
import pkgutil
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib.util import resolve_name
from pathlib import PurePosixPath
from types import CodeType

from site_build.in_pyodide.bytecode import compile_tree, inner_statements

IMPORT_CALL = re.compile(rb"""(?:import_module|__import__)\(\s*["']([\w.]+)["']""")
CODECS = {module.name for module in pkgutil.iter_modules(encodings.__path__)}


def module_name(path: str) -> str:
    return ".".join(PurePosixPath(path).with_suffix("").parts).removesuffix(".__init__")


def compile_reachable(
    sources: Mapping[str, bytes],
    roots: Iterable[str],
    is_needed: Callable[[str, str], bool],
    *,
    keeps_asserts: bool,
) -> tuple[dict[str, CodeType], set[str]]:
    """Returns the code of each source that `roots` lead to, by its .pyc's path, and the other names imported.

    An import is followed if `is_needed` says so of the importer and the imported.
    """
    paths = {module_name(path): path for path in sources if path.endswith(".py")}
    compiled: dict[str, CodeType] = {}
    seen: set[str] = set()
    waiting = sorted(roots)
    while waiting:
        name = waiting.pop()
        if name in seen:
            continue
        seen.add(name)
        if parent := name.rpartition(".")[0]:
            waiting.append(parent)
        if path := paths.get(name):
            tree = ast.parse(sources[path], path)
            package = name if path.endswith("/__init__.py") else parent
            code = compile_tree(tree, path, keeps_asserts)
            compiled[f"{path}c"] = code
            found = [
                *_import_statements(tree, package),
                *_import_calls(sources[path]),
                *_implied_imports(code),
            ]
            waiting += (imported for imported in found if is_needed(name, imported))
    own = {name.partition(".")[0] for name in paths}
    return compiled, {name for name in seen if name.partition(".")[0] not in own}


def _import_statements(node: ast.AST, package: str) -> Iterator[str]:
    """Yields each name that may be a module: `from a import b` gives both `a` and `a.b`."""
    inner: Iterable[ast.AST] = inner_statements(node)
    match node:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module, names, level):
            base = resolve_name("." * level + (module or ""), package)
            yield base
            yield from (f"{base}.{alias.name}" for alias in names)
        case ast.If(test, _, otherwise) if _is_never_true(test):
            inner = otherwise
    for statement in inner:
        yield from _import_statements(statement, package)


def _is_never_true(test: ast.expr) -> bool:
    match test:
        case ast.Name("TYPE_CHECKING") | ast.Attribute(_, "TYPE_CHECKING"):
            return True
        case ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]):
            return True
    return False


def _import_calls(source: bytes) -> list[str]:
    return [name.decode() for name in IMPORT_CALL.findall(source)]


def _implied_imports(code: CodeType) -> Iterator[str]:
    """Yields what the interpreter would import for this code: a codec that it names, or a parser of dates."""
    if "strptime" in code.co_names:
        yield "_strptime"
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _implied_imports(constant)
        for text in constant if isinstance(constant, tuple | frozenset) else [constant]:
            if isinstance(text, str) and (codec := text.lower().replace("-", "_")) in CODECS:
                yield f"encodings.{codec}"
