"""Draws the installed app's icons from web/public/favicon.svg. It needs Playwright, and Chromium on PATH."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

PUBLIC = Path(__file__).resolve().parents[1] / "web" / "public"
FELT = "#14533c"
# Each has its size, the share of it that the drawing takes, and what fills the corners. A phone cuts the last
# two to a shape of its own, and Android keeps for certain only a circle of four fifths of the width.
ICONS = {
    "icon-192.png": (192, 1.0, "transparent"),
    "icon-512.png": (512, 1.0, "transparent"),
    "icon-maskable.png": (512, 0.84, FELT),
    "apple-touch-icon.png": (180, 1.0, FELT),
}


def main() -> None:
    drawing = (PUBLIC / "favicon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (size, share, corners) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            style = f"body {{ margin: 0; background: {corners} }} svg {{ display: block; scale: {share} }}"
            page.set_content(f"<style>{style}</style>{drawing}")
            page.screenshot(path=PUBLIC / name, omit_background=True)


if __name__ == "__main__":
    main()
