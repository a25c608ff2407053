"""A score pad as it is sent to a screen, or to a spreadsheet."""

import csv
import io
import unicodedata
from typing import Any

from oddtrick.rules.moves import BIDS
from oddtrick.tables.pads import KeptPad

_WHOLE_CYCLE = 20
"""Dealers and trumps both repeat within this many hands, so a screen that is offline knows what to ask."""


def pad_state(kept: KeptPad) -> dict[str, Any]:
    pad, setup = kept.pad, kept.setup
    variant, rules = pad.sheet.variant, pad.sheet.rules

    def terms(number: int) -> dict[str, Any]:
        return {
            "dealer": (setup.dealer + number) % variant.seats,
            "trump": variant.known_trump(rules, number),
            "fields": variant.fields_to_ask(rules, number),
        }

    hands = [terms(number) | {"entry": outcome._asdict()} for number, outcome in enumerate(pad.outcomes)]
    for hand, row in zip(hands, pad.rows, strict=False):
        hand |= {**row.score._asdict(), "totals": row.totals}
    return {
        "id": setup.id,
        "game": setup.game,
        "rules": setup.rules,
        "names": setup.names,
        "sides": kept.side_names,
        "version": kept.version,
        "may_undo": kept.may_undo,
        "total_tricks": variant.total_tricks(rules),
        "levels": sorted({bid.level for bid in BIDS if bid.level >= rules.get("min_bid", 1)}),
        "hands": hands,
        "next": None if pad.is_over else terms(len(pad.rows)),
        "later": []
        if pad.is_over
        else [terms(len(pad.rows) + ahead) for ahead in range(1, _WHOLE_CYCLE + 1)],
        "scores": pad.scores,
        "is_over": pad.is_over,
        "winners": pad.winners,
    }


def pad_csv(kept: KeptPad) -> bytes:
    """A line for each side in each hand that counts. The byte-order mark tells Excel that it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["Hand", "Dealer", "Side", "Tricks", "Arithmetic", "Points", "Total"])
    for number, (dealer, outcome, score, totals) in enumerate(kept.pad.rows, 1):
        for side, name in enumerate(kept.side_names):
            figures = outcome.tricks[side], score.arithmetic[side], score.points[side], totals[side]
            writer.writerow([number, _as_text(kept.setup.names[dealer]), _as_text(name), *figures])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet runs a cell that begins like a formula, even in quotes, unless an apostrophe leads."""
    shown = [c for c in unicodedata.normalize("NFKC", name) if unicodedata.category(c) not in ("Cf", "Zs")]
    return f"'{name}" if shown[0] in "=+-@" else name
