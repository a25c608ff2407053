"""Takes the snapshot of a release's names, commands, routes and environment."""

import inspect
import pkgutil
from importlib import import_module

from released import surface
from released.serving import opened

import oddtrick

# The docs and examples reach these through other values, such as `view.trick_rules` and `game.sheet.rows`.
DOCUMENTED = [
    "oddtrick:arena",
    "oddtrick:bots",
    "oddtrick:coach",
    "oddtrick:env",
    "oddtrick:solver",
    "oddtrick.rules.errors:IllegalMoveError",
    "oddtrick.rules.errors:RecordError",
    "oddtrick.rules.games.bid:BidDetails",
    "oddtrick.rules.games.german:GermanDetails",
    "oddtrick.rules.games.whist:WhistDetails",
    "oddtrick.rules.games.widow:WidowDetails",
    "oddtrick.rules.hand:Deal",
    "oddtrick.rules.scoring:HandScore",
    "oddtrick.rules.scoring:Outcome",
    "oddtrick.rules.scoring:Row",
    "oddtrick.rules.scoring:ScoreSheet",
    "oddtrick.rules.tricks:Trick",
    "oddtrick.rules.tricks:TrickRules",
    "oddtrick.solver.errors:SearchStoppedError",
]


def exported():
    below = [module.name for module in pkgutil.walk_packages(oddtrick.__path__, "oddtrick.") if module.ispkg]
    for package in ["oddtrick", *below]:
        yield from (f"{package}:{name}" for name in getattr(import_module(package), "__all__", ()))


def rules_classes():
    below = [module.name for module in pkgutil.walk_packages(oddtrick.rules.__path__, "oddtrick.rules.")]
    for module in below:
        for name, cls in inspect.getmembers(import_module(module), inspect.isclass):
            if cls.__module__ == module:
                yield f"{module}:{name}"


def make(release, folder):
    with opened(f"sqlite:///{folder}/empty.db") as api:
        snapshot = {
            "python": surface.python_names([*exported(), *DOCUMENTED]),
            "pickled classes": surface.pickled_classes(rules_classes()),
            "command line": surface.command_line(),
            "routes": surface.routes(api.http.get("/openapi.json").json()),
            "pages": surface.pages(api),
            "socket": surface.socket(api),
            "catalogue": surface.catalogue(api),
            "actions": surface.actions(),
            "environments": {name: surface.environment(name) for name in oddtrick.VARIANTS},
        }
    release.write_json("surface.json", snapshot)
