"""The workers' heaps through whole games and their reviews, and what the solver's smaller table costs."""

from bench import Bench
from measuring import ratio_of_totals, with_error
from page_python import heap_bytes
from site_visitor import SiteVisitor

from oddtrick import VARIANTS

SIZES = (2_000_000, 4_000_000, 8_000_000, 16_000_000)
BATCHES, HANDS_IN_A_BATCH = 4, 25
LONGEST_REVIEW_POLLS = 1200


def play_to_the_end(player: SiteVisitor, title: str) -> None:
    player.start(title)
    while (phase := player.await_turn()) != "game-over":
        player.act(phase)


def review_every_hand(player: SiteVisitor) -> int:
    review = player.call("review_table", player.table_id)
    for hand in range(review["hands"]):
        for _ in range(LONGEST_REVIEW_POLLS):
            if player.call("get_review", review["id"], hand)["is_done"]:
                break
            player.page.wait_for_timeout(500)
        else:
            raise TimeoutError("A review did not end.")
    return review["hands"]


def megabytes(*heaps: int) -> str:
    return " + ".join(f"{heap / 1e6:.1f}" for heap in heaps) + f" = {sum(heaps) / 1e6:.1f} MB"


def heaps(bench: Bench) -> None:
    """One tab plays each game in turn against experts, so each figure covers all the games before it too."""
    player = bench.visitor()
    player.page.set_default_timeout(120_000)
    for variant in VARIANTS.values():
        play_to_the_end(player, variant.title)
        hands, services = review_every_hand(player), player.services_worker()
        (reviews,) = (worker for worker in player.page.workers if worker is not services)
        sizes = megabytes(heap_bytes(services), heap_bytes(reviews))
        print(f"{variant.title}, {hands} hands: the services and the reviews take {sizes}", flush=True)

    python = bench.python()
    python.call("workloads", "resize_table", python.call("workloads", "table_bytes")[1])
    print(f"The services alone, with the full table: {heap_bytes(python.worker) / 1e6:.1f} MB")
    page = bench.browser.new_page()
    page.goto(bench.host(bench.bare_site()).url)
    print(f"A bare Pyodide: {page.wait_for_function('() => window.heap').json_value() / 1e6:.1f} MB")


def table_sizes(bench: Bench) -> None:
    python = bench.python()
    chosen, full = python.call("workloads", "table_bytes")
    found: dict[int, list[list[float]]] = {size: [] for size in sorted({*SIZES, chosen, full})}
    python.call("workloads", "solve_hands", full, 1000, 5)  # for the browser to optimise the code by
    for batch in range(BATCHES):
        for size in list(found)[:: -1 if batch % 2 else 1]:
            found[size] += python.call(
                "workloads", "solve_hands", size, batch * HANDS_IN_A_BATCH, HANDS_IN_A_BATCH
            )
    full_nodes, full_seconds = zip(*found[full], strict=True)
    for size, hands in found.items():
        nodes, seconds = zip(*hands, strict=True)
        print(
            f"{size / 1e6:3.0f} MB{' (the page)' * (size == chosen)}: {sum(nodes):,} nodes, "
            f"{ratio_of_totals(nodes, full_nodes)} times the full table's; "
            f"{with_error([1000 * taken for taken in seconds], 0)} ms a hand, "
            f"{ratio_of_totals(seconds, full_seconds)} times; at worst {max(seconds):.2f} s"
        )
