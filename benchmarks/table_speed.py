"""What a first visit downloads, and how soon a tapped card moves, in Chromium at phone size.

    .venvs/test/bin/python benchmarks/table_speed.py [SLOWDOWN]

The peer for a tap is a page whose one button does nothing but change its text. SLOWDOWN throttles the
processor by that factor, to stand in for a slow phone.
"""

import sys
import tempfile
from pathlib import Path

from measuring import with_error
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
from seeded_server import Server
from visitor import CHROMIUM, FLAGS, PHONE, Visitor

TAPS = 26
# From the finger lifting to the end of the first frame that is drawn after the page changes.
STOPWATCH = """selector => {
    window.lag = new Promise(done => addEventListener("pointerup", up => {
        const look = () => document.querySelector(selector)
            ? setTimeout(() => done(performance.now() - up.timeStamp))
            : requestAnimationFrame(look);
        requestAnimationFrame(look);
    }, {once: true, capture: true}));
}"""


def lag(visitor: Visitor, target: str, result: str) -> float:
    visitor.page.evaluate(STOPWATCH, result)
    visitor.page.locator(target).last.tap()
    return visitor.page.evaluate("lag")


def main(slowdown: float) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        server = Server(folder)
        try:
            options = {"hurry": False, "has_touch": True, "reduced_motion": "no-preference"}
            player, bare = (Visitor(browser, server.url, PHONE, **options) for _ in range(2))
            player.start("Whist", hands=TAPS // 13)
            player.await_turn()
            player.page.wait_for_load_state("networkidle")
            sizes = player.page.evaluate(
                "performance.getEntries().flatMap(entry => entry.transferSize ?? [])"
            )
            print(
                f"To the first hand: {sum(sizes) / 1000:.0f} KB in {len(sizes)} requests, with the whole deck"
            )
            for visitor in (player, bare):
                session = visitor.context.new_cdp_session(visitor.page)
                session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            player.button("Settings").tap()
            player.page.get_by_label("Fast").check()
            player.button("Close").tap()
            ours, peers = [], []
            while len(ours) < TAPS:
                if player.await_turn() == "hand-over":
                    player.act("hand-over")
                    continue
                player.page.wait_for_timeout(400)
                ours.append(lag(player, "[data-legal=true]", ".played[data-place=bottom]"))
                player.await_turn()
                bare.page.set_content(
                    "<button onclick='this.className = this.textContent = `done`'>tap</button>"
                )
                peers.append(lag(bare, "button", ".done"))
        finally:
            server.kill()
    print(f"A tapped card moves after {with_error(ours, 0)} ms, and at worst {max(ours):.0f} ms")
    print(
        f"A bare button answers after {with_error(peers, 0)} ms: {sum(ours) / sum(peers):.1f} times as soon"
    )


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 1)
