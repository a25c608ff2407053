"""A score pad as a CSV file."""

import csv
import io
import unicodedata

from oddtrick.services.pads.pad import Pad


def pad_csv(pad: Pad) -> bytes:
    """Writes a line for each side in each hand that counts. The byte-order mark tells Excel it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["Hand", "Dealer", "Side", "Tricks", "Arithmetic", "Points", "Total"])
    for number, (dealer, outcome, score, totals) in enumerate(pad.score_pad.rows, 1):
        for side, name in enumerate(pad.side_names):
            figures = outcome.tricks[side], score.arithmetic[side], score.points[side], totals[side]
            writer.writerow([number, _as_text(pad.setup.names[dealer]), _as_text(name), *figures])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet runs a cell that begins like a formula, even in quotes, unless an apostrophe leads."""
    shown = [c for c in unicodedata.normalize("NFKC", name) if unicodedata.category(c) not in ("Cf", "Zs")]
    return f"'{name}" if shown[0] in "=+-@" else name
