"""The compressed bytes until the first page is usable, and of the whole site, beside a stock Pyodide's."""

import gzip
from collections.abc import Iterable
from pathlib import Path

from bench import PYODIDE, STOCK_FILES, Bench
from playwright.sync_api import expect
from site_visitor import SiteVisitor
from visitor import PHONE

TEXT = {".html", ".js", ".mjs", ".css", ".svg", ".json", ".txt", ".webmanifest"}
QUIET_MS = 3000


def sent_bytes(file: Path) -> int:
    """A host is taken to gzip text and the peer's WebAssembly, and to send the rest as it is."""
    content = file.read_bytes()
    return len(gzip.compress(content, 6)) if file.suffix in TEXT | {".wasm"} else len(content)


def kilobytes(files: Iterable[Path]) -> str:
    sizes = list(map(sent_bytes, files))
    return f"{sum(sizes) / 1000:,.0f} KB in {len(sizes)} files"


def is_python(file: Path) -> bool:
    return file.match("*.bin") or file.match("pyodide*")


def measure(bench: Bench) -> None:
    host = bench.host(bench.site)
    visitor = SiteVisitor(bench.browser, host.url, PHONE, hurry=False)
    # Python never arrives, so all else that the page asks for by itself is counted, needed or not.
    with host.holding("*.bin"), host.holding("*/pyodide*"):
        visitor.page.goto(host.url)
        expect(visitor.button("Play Whist")).to_be_enabled()
        visitor.page.wait_for_timeout(QUIET_MS)
        asked = {bench.site / (name or "index.html") for name in host.requests}
    everything = [file for file in bench.site.rglob("*") if file.is_file()]
    print(
        f"Until the first page is usable: {kilobytes(f for f in asked if f.is_file() and not is_python(f))}"
    )
    print(f"Everything: {kilobytes(everything)}")
    for file in sorted(filter(is_python, everything)):
        print(f"  {file.name}: {sent_bytes(file) / 1000:,.0f} KB")
    print(f"A stock Pyodide alone: {kilobytes(PYODIDE / name for name in STOCK_FILES)}")
