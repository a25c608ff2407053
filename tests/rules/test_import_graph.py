"""The rules' modules import one way, counting the imports inside functions."""

from graphlib import TopologicalSorter

import grimp
import pytest

# `Game.view` makes a view and `View.sample` makes a game, and pickles fix each class in its module.
AT_RUN_TIME = [("view", "game")]
# A variant scores sheets and reads what a seat knows, and each of those has a variant.
FOR_TYPES = [*AT_RUN_TIME, ("scoring", "variant"), ("knowledge", "variant")]


@pytest.mark.parametrize(("with_types", "allowed"), [(False, AT_RUN_TIME), (True, FOR_TYPES)])
def test_only_the_named_imports_point_back(with_types, allowed):
    graph = grimp.build_graph("oddtrick", exclude_type_checking_imports=not with_types, cache_dir=None)
    for importer, imported in allowed:
        graph.remove_import(importer=f"oddtrick.rules.{importer}", imported=f"oddtrick.rules.{imported}")
    modules = graph.find_descendants("oddtrick.rules")
    assert len(modules) > 20
    TopologicalSorter({name: graph.find_modules_directly_imported_by(name) for name in modules}).prepare()
