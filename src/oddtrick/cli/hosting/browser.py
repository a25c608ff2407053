"""Opens the table in the user's browser, where there is one that can show it."""

import os
import sys
import webbrowser
from pathlib import PurePath

_TEXT_BROWSERS = {"www-browser", "links", "links2", "elinks", "lynx", "w3m"}


def open_browser(url: str) -> bool:
    """Returns whether a browser took the address. With some, this waits until the browser is closed."""
    # $BROWSER is how a remote editor, or WSL, offers a browser to a machine with no display.
    has_screen = sys.platform in ("darwin", "win32") or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
    if not has_screen:
        return False
    try:
        browser = webbrowser.get()
        return PurePath(getattr(browser, "name", "")).name not in _TEXT_BROWSERS and browser.open(url)
    except (webbrowser.Error, OSError):
        return False
