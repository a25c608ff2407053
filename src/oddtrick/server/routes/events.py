"""The routes of a drive or a tournament while it is played."""

from contextlib import nullcontext
from typing import Any

from fastapi import Depends, Request
from pydantic import Field

from oddtrick.server.middleware.rate_limits import client_of
from oddtrick.server.routes.dependencies import LIMITED, Body, CommandId, Services, Token
from oddtrick.server.routes.router import JsonRouter
from oddtrick.services.events.actions import ActionKind
from oddtrick.services.events.preview import EventPreview
from oddtrick.services.events.round_state import RoundState
from oddtrick.services.events.score_card import ScoreCard
from oddtrick.services.events.service import CreatedEvent, TableKeys
from oddtrick.services.events.state import EventState
from oddtrick.services.events.table_state import ReportingTable

router = JsonRouter(prefix="/api")

_SEEN = "For a result: the entrants that you saw at the table, side 0's first. They must still be there."


class NewEvent(Body):
    game: str
    movement: str
    entrants: list[str]
    rounds: int | None = None
    playoff: int | None = None
    seed: int | None = None
    rules: dict[str, Any] | None = None
    title: str | None = None
    day: str | None = Field(None, description="The organiser's own date, such as 2027-01-31.")
    minutes: int | None = Field(
        None, description="The time for a round, if the hall screen is to have a clock."
    )


class NewEventAction(Body):
    """Each `kind` takes some of these fields. Rounds, tables and entrants are numbered from 0."""

    id: CommandId
    kind: ActionKind
    round: int | None = None
    table: int | None = None
    scores: list[int] | None = None
    bostons: list[int] | None = None
    entrants: list[int] | None = Field(None, description=f"{_SEEN} To adjust: those who get the points.")
    entrant: int | None = None
    other: int | None = None
    name: str | None = None
    next_round: bool | None = None
    reseat: bool | None = None
    points: int | None = None
    reason: str | None = None
    count: int | None = None
    title: str | None = None
    minutes: int | None = None
    hides_standings: bool | None = None
    clock: str | None = Field(None, description="start, pause or reset.")
    step: int | None = None


class NewTableResult(Body):
    id: CommandId
    round: int
    scores: list[int]
    bostons: list[int] | None = None
    entrants: list[int] | None = Field(None, description=_SEEN)


async def _check_organiser(event_id: str, services: Services, token: Token) -> None:
    await services.events.check_organiser(event_id, token)


async def _check_table(event_id: str, table: int, services: Services, token: Token) -> None:
    await services.events.check_table(event_id, table, token)


@router.post("/event-previews")
async def preview_event(body: NewEvent, services: Services) -> EventPreview:
    """Stores nothing."""
    return await services.events.preview(dict(body))


@router.post("/events", status_code=201, dependencies=LIMITED)
async def create_event(body: NewEvent, services: Services) -> CreatedEvent:
    return await services.events.create(dict(body))


@router.get("/events/{event_id}")
async def event(
    request: Request, event_id: str, services: Services, token: Token, after: int | None = None
) -> EventState:
    """With `after`, the answer waits up to four seconds for a version other than that one."""
    with nullcontext() if after is None else request.app.state.clients.waits.take(client_of(request.scope)):
        return await services.events.state(event_id, token, after)


@router.post("/events/{event_id}/actions", dependencies=[Depends(_check_organiser)])
async def act_on_event(event_id: str, body: NewEventAction, services: Services, token: Token) -> EventState:
    """Answers with the event once the action is stored."""
    return await services.events.act(event_id, token, body.id, dict(body))


@router.get("/events/{event_id}/rounds/{round}")
async def event_round(event_id: str, round: int, services: Services) -> RoundState:
    return await services.events.round(event_id, round)


@router.get("/events/{event_id}/entrants/{entrant}")
async def score_card(event_id: str, entrant: int, services: Services) -> ScoreCard:
    return await services.events.score_card(event_id, entrant)


@router.get("/events/{event_id}/table-keys")
async def table_keys(event_id: str, services: Services, token: Token) -> TableKeys:
    return await services.events.table_keys(event_id, token)


@router.get("/events/{event_id}/tables/{table}")
async def event_table(event_id: str, table: int, services: Services, token: Token) -> ReportingTable:
    """The token is the table's key."""
    return await services.events.table(event_id, table, token)


@router.post("/events/{event_id}/tables/{table}/results", dependencies=[Depends(_check_table)])
async def report_result(
    event_id: str, table: int, body: NewTableResult, services: Services, token: Token
) -> ReportingTable:
    """The token is the table's key. Answers with the table once the result is stored."""
    return await services.events.report(event_id, table, token, body.id, dict(body))
