"""Writes a game's guide as HTML, for a server's pages and for the static site."""

from collections.abc import Sequence
from functools import lru_cache

from markdown_it import MarkdownIt

from oddtrick.services.catalogue import guide_markdown


def guide_html(name: str, settings: Sequence[str] = ()) -> str:
    """Returns the guide under some house rules, each written as `name=value`."""
    return _as_html(guide_markdown(name, settings))


@lru_cache(maxsize=64)
def _as_html(page: str) -> str:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(page)
    for token in tokens:
        token.attrs.pop("style", None)  # a column's alignment, which the security policy would block
    return str(markdown.renderer.render(tokens, markdown.options, {}))
