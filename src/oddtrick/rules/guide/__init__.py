"""The rules of each game as a beginner reads them: one Markdown page a game, named for it."""

from importlib.resources import files

from oddtrick.rules.errors import SetupError


def guide(name: str) -> str:
    """The whole page for one game. House rules are not in it: they are listed from their declarations."""
    pages = {
        page.name.removesuffix(".md"): page for page in files(__name__).iterdir() if page.name.endswith(".md")
    }
    if name not in pages:
        raise SetupError(f"There is no guide to {name!r}. Choose from {', '.join(sorted(pages))}.")
    return pages[name].read_text(encoding="utf-8")
