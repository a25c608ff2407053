"""Finds every module that some modules may import, however late and on whatever path, and compiles each."""

import ast
import encodings
import marshal
import pkgutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import PurePosixPath

# This flag marks a .pyc as good whatever its source, and the eight bytes after it are then unread.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
NEVER_TRUE = {"TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'"}
CODECS = {module.name for module in pkgutil.iter_modules(encodings.__path__)}


def module_name(path: str) -> str:
    return ".".join(PurePosixPath(path).with_suffix("").parts).removesuffix(".__init__")


def compile_reachable(
    sources: Mapping[str, bytes], roots: Iterable[str], is_needed: Callable[[str, str], bool]
) -> tuple[dict[str, bytes], set[str]]:
    """Returns the .pyc of each source that `roots` lead to, by path, and the names imported from elsewhere.

    An import is followed if `is_needed` says so of the importer and the imported.
    """
    paths = {module_name(path): path for path in sources if path.endswith(".py")}
    compiled: dict[str, bytes] = {}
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
            waiting += (imported for imported in imports(tree, package) if is_needed(name, imported))
            compiled[f"{path}c"] = _bytecode(tree, path)
    own = {name.partition(".")[0] for name in paths}
    return compiled, {name for name in seen if name.partition(".")[0] not in own}


def imports(node: ast.AST, package: str) -> Iterator[str]:
    """Yields each name that may be a module: `from a import b` gives both `a` and `a.b`."""
    children: Iterable[ast.AST] = ast.iter_child_nodes(node)
    match node:
        case ast.Constant(str(text)) if (codec := text.lower().replace("-", "_")) in CODECS:
            yield f"encodings.{codec}"  # a codec is imported when its name is first used
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module, names, level):
            base = resolve_name("." * level + (module or ""), package)
            yield base
            yield from (f"{base}.{alias.name}" for alias in names)
        case ast.If(test, _, otherwise) if ast.unparse(test) in NEVER_TRUE:
            children = otherwise
        case ast.Call(
            ast.Name("import_module" | "__import__") | ast.Attribute(_, "import_module"),
            [ast.Constant(str(name)), *_],
        ):
            yield name
        case ast.Attribute(_, "strptime"):
            yield "_strptime"  # the C function imports it
    for child in children:
        yield from imports(child, package)


def _bytecode(tree: ast.Module, path: str) -> bytes:
    return HEADER + marshal.dumps(compile(tree, path, "exec", dont_inherit=True, optimize=2))
