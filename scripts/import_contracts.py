"""A contract for import-linter, whose own can forbid named packages but not all third-party ones."""

import sys
from typing import Any

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output
from importlinter.application.contract_utils import AlertLevel, remove_ignored_imports


class StandardLibraryOnly(Contract):
    """The `packages` of Oddtrick import nothing else but the standard library, less `except_modules`."""

    packages: Any = fields.ListField(fields.StringField())
    except_modules: Any = fields.ListField(fields.StringField())
    ignored_imports: Any = fields.SetField(fields.ImportExpressionField())

    def check(self, graph: ImportGraph, verbose: bool, **options: Any) -> ContractCheck:
        remove_ignored_imports(graph, self.ignored_imports, AlertLevel.ERROR)
        allowed = {"oddtrick", *sys.stdlib_module_names} - set(self.except_modules)
        packages = [f"oddtrick.{name}" for name in self.packages]
        broken = sorted(
            f"{module} -> {imported}"
            for package in packages
            for module in {package, *graph.find_descendants(package)}
            for imported in graph.find_modules_directly_imported_by(module)
            if imported.partition(".")[0] not in allowed
        )
        return ContractCheck(kept=not broken, metadata={"imports": broken})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for line in check.metadata["imports"]:
            output.print_error(line)
