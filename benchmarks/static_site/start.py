"""From opening the cached site to a dealt hand, beside a bare Pyodide's start from the same kind of cache."""

from bench import Bench
from measuring import typical_ratio, with_error
from playwright.sync_api import BrowserContext
from visitor import CHROMIUM, FLAGS, PHONE

ROUNDS, WARMING_ROUNDS = 12, 3
"""The first rounds are not counted, since a browser keeps compiled code only once it has seen it again."""
REST_MS = 500
TAP_AND_WAIT = """{
    let hasTapped = false;
    new MutationObserver(() => {
        const play = document.querySelector("button[aria-label='Play Whist']:enabled");
        if (play && !hasTapped) {
            hasTapped = true;
            play.click();
        }
        const cards = document.querySelectorAll(".hand [data-card]");
        if (cards.length === 13) window.readyAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true, attributes: true });
}"""


def milliseconds(context: BrowserContext, url: str) -> float:
    page = context.new_page()
    page.goto(url)
    taken = page.wait_for_function("() => window.readyAt", polling=200, timeout=120_000).json_value()
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.close()
    context.pages[0].wait_for_timeout(REST_MS)
    return taken


def measure(bench: Bench) -> None:
    # A profile on the disk has the caches that a private window lacks.
    context = bench.chromium.launch_persistent_context(
        bench.scratch / "profile",
        executable_path=CHROMIUM,
        args=FLAGS,
        viewport={"width": PHONE[0], "height": PHONE[1]},
    )
    bench.exits.enter_context(context)
    context.add_init_script(TAP_AND_WAIT)
    hosts = site, bare = bench.host(bench.site), bench.host(bench.bare_site())
    for host in hosts * WARMING_ROUNDS:
        milliseconds(context, host.url)
    times: dict[object, list[float]] = {site: [], bare: []}
    with site.failing("*"), bare.failing("*"):
        for number in range(ROUNDS):
            for host in hosts[:: -1 if number % 2 else 1]:
                times[host].append(milliseconds(context, host.url))
    print(f"From cache to a dealt hand: {with_error(times[site], 0)} ms")
    print(f"A bare Pyodide from cache: {with_error(times[bare], 0)} ms")
    print(f"Times as long: {typical_ratio(times[site], times[bare])}")
