"""Adds up several evenings by name. Nothing of a season is stored."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypedDict

from oddtrick.events import Event, Standing
from oddtrick.events.games import Scoring
from oddtrick.rules import SetupError
from oddtrick.rules.wording import counted
from oddtrick.services.events.season_names import Key, SeasonNames
from oddtrick.services.events.spreadsheet import plain_number
from oddtrick.services.events.stored_event import StoredEvent
from oddtrick.services.events.wording import figure, signed_points
from oddtrick.services.spreadsheets import as_text, csv_bytes

MOST_EVENINGS = 120
MOST_NAMES = 4000


class SeasonEvening(TypedDict):
    id: str
    title: str
    day: str | None
    is_over: bool


class LeftOutEvening(TypedDict):
    id: str
    reason: str


class SeasonScore(TypedDict):
    """Someone's evening. It does not count if it is not among their best."""

    figures: list[float]
    """One for each of the season's `columns`."""
    text: str
    counts: bool


class SeasonRow(TypedDict):
    name: str
    place: int
    is_shared: bool
    scores: list[SeasonScore | None]
    """One for each of the season's `evenings`."""
    played: int
    totals: list[float]
    cells: list[str]
    """The `totals` as they are written."""


class Season(TypedDict):
    evenings: list[SeasonEvening]
    """In the order of their days."""
    left_out: list[LeftOutEvening]
    columns: list[str]
    """What is added up, in the order in which it decides places."""
    explanation: str
    rows: list[SeasonRow]


class Attendance(NamedTuple):
    name: str
    figures: dict[int, list[float]]
    """By evening."""


def season_table(
    given: Sequence[StoredEvent],
    left_out: list[LeftOutEvening],
    best: int | None,
    same: Sequence[Sequence[str]],
) -> Season:
    copies = dict(_copies(given))
    left_out = [*left_out, *(_as_copy(each, copies[each.id]) for each in given if each.id in copies)]
    kept = sorted((each for each in given if each.id not in copies), key=lambda each: _day(each) or "")
    if not kept:
        return {"evenings": [], "left_out": left_out, "columns": [], "explanation": "", "rows": []}
    _check_alike(kept)
    scoring = kept[0].event.scoring
    rows = [_row(scoring, each, len(kept), best) for each in _attendances(kept, same)]
    explanation = scoring.explanation
    if any(each.event.playoff for each in kept):
        explanation += " Play-offs do not count."
    if best and best < len(kept):
        explanation += f" Each total is of the best {counted(best, 'evening')}."
    return {
        "evenings": [
            {"id": each.id, "title": each.display.title, "day": _day(each), "is_over": each.event.is_over}
            for each in kept
        ],
        "left_out": left_out,
        "columns": ["Won", scoring.total_title, "Bostons"]
        if scoring.ranks_by_wins
        else [scoring.total_title],
        "explanation": explanation,
        "rows": _placed(rows),
    }


def season_csv(season: Season) -> bytes:
    columns, evenings = season["columns"], list(map(_evening_heading, season["evenings"]))
    lines: list[list[object]] = [
        [
            *("Place", "Name", *columns, "Evenings"),
            *(as_text(f"{evening}: {column}") for evening in evenings for column in columns),
            "Not counted",
        ]
    ]
    for row in season["rows"]:
        scores = list(zip(evenings, row["scores"], strict=True))
        lines.append(
            [
                *(row["place"], as_text(row["name"]), *row["totals"], row["played"]),
                *(
                    cell
                    for _, score in scores
                    for cell in (score["figures"] if score else [""] * len(columns))
                ),
                as_text("; ".join(evening for evening, score in scores if score and not score["counts"])),
            ]
        )
    return csv_bytes(
        [*lines, *([f"An evening was left out. {each['reason']}"] for each in season["left_out"])]
    )


def _day(stored: StoredEvent) -> str | None:
    return stored.setup.plan.get("day")


def _named(stored: StoredEvent) -> str:
    return f"“{stored.display.title}”" + (f" of {day}" if (day := _day(stored)) else "")


def _evening_heading(evening: SeasonEvening) -> str:
    parts = evening["title"], evening["day"], None if evening["is_over"] else "(unfinished)"
    return " ".join(filter(None, parts))


def _check_alike(evenings: Sequence[StoredEvent]) -> None:
    def kind(event: Event) -> str:
        return (
            f"{event.scoring.variant.title} for {'pairs' if event.movement.is_for_pairs else 'individuals'}"
        )

    first = evenings[0]
    if other := next((each for each in evenings if kind(each.event) != kind(first.event)), None):
        raise SetupError(
            f"{_named(first)} is {kind(first.event)}, but {_named(other)} is {kind(other.event)}, "
            "so their scores cannot be added up. Choose evenings of one kind."
        )


def _copies(evenings: Sequence[StoredEvent]) -> Iterator[tuple[str, StoredEvent]]:
    """Yields the id of each copy with its original: the one of them to which the most has been done."""
    originals: list[StoredEvent] = []
    for each in sorted(evenings, key=lambda each: -each.actions):
        if original := next((other for other in originals if _is_same_evening(each, other)), None):
            yield each.id, original
        else:
            originals.append(each)


def _is_same_evening(one: StoredEvent, other: StoredEvent) -> bool:
    """A copy may have been corrected since. One unplayed file may also be opened afresh for each evening."""
    if one.setup.plan != other.setup.plan:
        return False
    first, second = ((*each.event.past, each.event.current)[:3] for each in (one, other))
    agreed = [
        result == theirs
        for played, their_round in zip(first, second, strict=False)
        if played and their_round
        for result, theirs in zip(played.results, their_round.results, strict=False)
        if result and theirs
    ]
    return not agreed or 2 * sum(agreed) > len(agreed)


def _as_copy(copy: StoredEvent, original: StoredEvent) -> LeftOutEvening:
    return {"id": copy.id, "reason": f"It is a copy of {_named(original)}, which is counted once."}


def _attendances(evenings: Sequence[StoredEvent], same: Sequence[Sequence[str]]) -> list[Attendance]:
    lists = ([entrant.name for entrant in each.event.entrants] for each in evenings)
    names = SeasonNames(lists, evenings[0].event.movement.is_for_pairs, same)
    found: dict[Key, Attendance] = {}
    for number, stored in enumerate(evenings):
        tonight: dict[Key, str] = {}
        # Someone who never sat down has only the mean, which is not an evening played.
        for row in (row for row in stored.event.standings if row.played):
            if (key := names.key(row.name)) in tonight:
                raise SetupError(
                    f"{tonight[key]} and {row.name} both played in {_named(stored)}, "
                    "so they cannot be counted as one."
                )
            tonight[key], figures = row.name, found[key].figures if key in found else {}
            figures[number] = _figures(stored.event, row)
            found[key] = Attendance(names.chosen.get(key, row.name), figures)
        if len(found) > MOST_NAMES:
            raise SetupError(f"A season can have {MOST_NAMES:,} different names at most.")
    return list(found.values())


def _figures(event: Event, row: Standing) -> list[float]:
    if not event.scoring.ranks_by_wins:
        return [row.total]
    rested = row.credited / 2 if event.movement.is_drive else 0  # as the drive's own standings count it
    return [plain_number(row.wins + rested), row.total, row.bostons]


def _row(scoring: Scoring, attendance: Attendance, evenings: int, best: int | None) -> SeasonRow:
    name, figures = attendance
    counting = set(sorted(figures, key=figures.__getitem__, reverse=True)[:best])
    totals = [plain_number(sum(each)) for each in zip(*(figures[n] for n in counting), strict=True)]
    scores: list[SeasonScore | None] = [None] * evenings
    for number, each in figures.items():
        text = ", ".join(_cells(scoring, each)[:2])
        scores[number] = {"figures": each, "text": text, "counts": number in counting}
    return {
        "name": name,
        "place": 0,
        "is_shared": False,
        "scores": scores,
        "played": len(figures),
        "totals": totals,
        "cells": _cells(scoring, totals),
    }


def _cells(scoring: Scoring, figures: list[float]) -> list[str]:
    if not scoring.ranks_by_wins:
        return [figure(figures[0])]
    wins, difference, bostons = figures
    return [figure(wins), signed_points(int(difference)), figure(bostons)]


def _placed(rows: list[SeasonRow]) -> list[SeasonRow]:
    rows.sort(key=lambda row: ([-total for total in row["totals"]], row["name"].casefold()))
    for at, row in enumerate(rows):
        row["place"] = at + 1
        if at and (above := rows[at - 1])["totals"] == row["totals"]:
            row["place"], row["is_shared"], above["is_shared"] = above["place"], True, True
    return rows
