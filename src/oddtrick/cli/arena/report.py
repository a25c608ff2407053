"""Reports the result of a match, for a person or as JSON."""

import json
import math
from pathlib import Path

from oddtrick.arena import BotFaultError, Estimate, Run
from oddtrick.arena.results_file import terms_of
from oddtrick.cli.terminal.screen import Screen
from oddtrick.rules import OddtrickError, variant_named
from oddtrick.rules.wording import counted

FIGURES = {
    "tricks": ("Tricks", ".2f"),
    "trick_lead": ("Lead in tricks", "+.2f"),
    "points": ("Points", ".2f"),
    "point_lead": ("Lead in points", "+.2f"),
}
"""The label and number format of each figure of a result."""


def show_result(screen: Screen, run: Run, path: Path) -> None:
    match, result = run.match, run.result
    variant, so_far = variant_named(match.game), "" if run.is_over else f" of {run.deals}"
    deals = f"{len(result.deals)}{so_far} deals" if so_far else counted(len(result.deals), "deal")
    screen.say(f"{variant.title}: {match.challenger} against {match.opponent}", "bold")
    screen.say(f"{deals}, each played {variant.sides} ways. For {match.challenger}, in one hand:")
    screen.say(f"  {'':16}{'mean':>7}   95% interval", "dim")
    for name, (label, form) in FIGURES.items():
        mean, margin = estimate = getattr(result, name)
        interval = f"{estimate.low:{form}} to {estimate.high:{form}}" if math.isfinite(margin) else "none yet"
        screen.say(f"  {label:16}{format(mean, form):>7}   {interval}")
    screen.say(verdict(run))
    screen.say_unwrapped(f"The results are in {path}")


def leader_of(run: Run) -> str | None:
    """Names the bot that is clearly ahead in points, if one is."""
    # With a sequential test only its verdict counts: an interval that is looked at often is too hopeful.
    if not run.played or (run.until_decided and run.decided_after is None):
        return None
    lead = run.result.point_lead
    if not run.until_decided and lead.low <= 0 <= lead.high:
        return None
    return str(run.match.challenger if lead.mean > 0 else run.match.opponent)


def verdict(run: Run) -> str:
    if (leader := leader_of(run)) is None:
        return "Neither is clearly ahead in points."
    how = "by the sequential test" if run.until_decided else "beyond the interval"
    return f"{leader} is ahead in points, {how}."


def as_dict(run: Run, fault: OddtrickError | None) -> dict[str, object]:
    result = run.result
    report = {
        **terms_of(run.match),
        "deals": len(result.deals),
        "is_over": run.is_over,
        **{name: interval(getattr(result, name)) if result.deals else None for name in FIGURES},
        "ahead": leader_of(run),
    }
    if isinstance(fault, BotFaultError):
        report |= {"fault": str(fault), "record": json.loads(fault.record)}
    return report


def interval(estimate: Estimate) -> dict[str, float | None]:
    low, high = (estimate.low, estimate.high) if math.isfinite(estimate.margin) else (None, None)
    return {"mean": estimate.mean, "low": low, "high": high}
