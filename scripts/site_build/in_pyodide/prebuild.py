"""Tries the very files that the site ships, and works out with them what the first page and Rules show."""

import json
import site
import zipfile
from importlib import import_module
from pathlib import Path, PurePosixPath

from oddtrick.browser.answers import answer_json
from oddtrick.guide_html import guide_html
from oddtrick.services.catalogue import catalogue
from site_build.in_pyodide import LIBRARY_ZIP


def import_everything() -> None:
    """Fails the build if a module needs one that was left out, or if the kernel does not load."""
    with zipfile.ZipFile(LIBRARY_ZIP) as library:
        paths = library.namelist()
    packages = Path(site.getsitepackages()[0])
    paths += (str(path.relative_to(packages)) for path in packages.rglob("*.pyc"))
    for path in paths:
        import_module(".".join(PurePosixPath(path).with_suffix("").parts).removesuffix(".__init__"))


def main() -> None:
    import_everything()
    answer = json.loads(answer_json(catalogue(None)))["answer"]  # in which a named tuple is an object
    guides = {game["name"]: guide_html(game["name"], []) for game in answer["games"]}
    Path("/output/prebuilt.json").write_text(json.dumps({"catalogue": answer, "guides": guides}))
