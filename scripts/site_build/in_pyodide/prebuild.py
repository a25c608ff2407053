"""Works out what the first page and Rules show, with the very files that the site ships."""

import json
from importlib import import_module
from pathlib import Path

from oddtrick.guide_html import guide_html
from oddtrick.services.catalogue import catalogue


def main() -> None:
    # The catalogue would leave the expert out in silence if the kernel did not load.
    import_module("oddtrick.solver.engine")
    answer = catalogue(None)
    guides = {game["name"]: guide_html(game["name"], []) for game in answer["games"]}
    Path("/output/prebuilt.json").write_text(json.dumps({"catalogue": answer, "guides": guides}))
