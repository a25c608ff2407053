"""The standings and the prizes, as they are sent to a screen."""

from typing import TypedDict

from oddtrick.events import Event, Standing
from oddtrick.events.pairings import survivors
from oddtrick.rules.wording import counted
from oddtrick.services.events.wording import figure, round_name, signed_points


class StandingRow(TypedDict):
    entrant: int
    name: str
    place: int
    is_shared: bool
    total: float
    wins: int
    played: int
    cells: list[str]
    """The text under each of `columns`."""
    notes: list[str]
    """Such as `1 win by forfeit` or `left`."""


class Standings(TypedDict):
    columns: list[str]
    """The headings after the place and the name. The first is what the order goes by."""
    explanation: str
    rows: list[StandingRow]


class PrizeWinner(TypedDict):
    entrant: int
    name: str
    score: str


class EventPrize(TypedDict):
    """Those who are level share a prize."""

    title: str
    winners: list[PrizeWinner]


def standings_state(event: Event) -> Standings:
    rows, notes = event.standings, _playoff_notes(event)
    places = [row.place for row in rows]
    explanation = event.scoring.explanation
    if event.ranks_by_share:
        explanation += " Some have rested more than others, so the share of games won comes first."
    if notes:
        explanation += " The play-off decides the top places."
    return {
        "columns": list(_cells(event, rows[0])),
        "explanation": explanation,
        "rows": [
            _row(event, row, places[max(0, at - 1) : at + 2].count(row.place) > 1, notes.get(row.entrant))
            for at, row in enumerate(rows)
        ],
    }


def prize_list(event: Event) -> list[EventPrize]:
    notes = _playoff_notes(event)
    return [
        {
            "title": title,
            "winners": [
                {"entrant": row.entrant, "name": row.name, "score": _merit(event, row, notes)} for row in rows
            ],
        }
        for title, rows in event.prizes
    ]


def score_text(event: Event, row: Standing) -> str:
    if event.scoring.ranks_by_wins:
        return f"won {row.wins} of {row.played}, difference {signed_points(int(row.total))}"
    return f"{figure(row.total)} {event.scoring.total_title.lower()}"


def _merit(event: Event, row: Standing, playoff_notes: dict[int, str]) -> str:
    """The finalists' places owe nothing to their figures, which would only make the order look wrong."""
    note = playoff_notes.get(row.entrant)
    if note and row.place <= 2:
        return note
    return f"{note}; before that, {score_text(event, row)}" if note else score_text(event, row)


def _row(event: Event, row: Standing, is_shared: bool, playoff_note: str | None) -> StandingRow:
    entrant = event.entrants[row.entrant]
    rests = row.credited - row.walkovers
    notes = (
        playoff_note,
        rests and f"{counted(rests, 'round')} out, given the average",
        row.walkovers and f"{counted(row.walkovers, 'win')} by forfeit",
        row.adjustment and f"{signed_points(row.adjustment)} from the organiser",
        entrant.replaces and f"in place of {entrant.replaces[-1][0]}",
        not entrant.is_present and "left",
    )
    return {
        "entrant": row.entrant,
        "name": row.name,
        "place": row.place,
        "is_shared": is_shared,
        "total": row.total,
        "wins": row.wins,
        "played": row.played,
        "cells": list(_cells(event, row).values()),
        "notes": [note for note in notes if isinstance(note, str)],
    }


def _cells(event: Event, row: Standing) -> dict[str, str]:
    scoring, won = event.scoring, {"Won": f"{row.wins} of {row.played}"}
    total = signed_points(int(row.total)) if scoring.ranks_by_wins else figure(row.total)
    cells = {scoring.total_title: total}
    cells = won | cells if scoring.ranks_by_wins else cells | won
    return cells | {"Bostons": str(row.bostons)} if scoring.has_bostons else cells


def _playoff_notes(event: Event) -> dict[int, str]:
    notes: dict[int, str] = {}
    for number in range(event.rounds, min(event.round + 1, event.all_rounds)):
        stage, name = event.round_numbered(number), round_name(event, number).lower()
        assert stage
        notes |= {entrant: f"reached the {name}" for table in stage.tables for entrant in table}
        if event.is_over and number == event.all_rounds - 1:
            notes |= dict.fromkeys(survivors(stage), "won the final")
    return notes
