"""The routes of a drive or a tournament on paper and in files."""

from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field

from oddtrick.server.routes.dependencies import LIMITED, Body, Services, Token
from oddtrick.server.routes.router import JsonRouter, attachment
from oddtrick.services.events.paper_service import EventPaperService
from oddtrick.services.events.season import Season
from oddtrick.services.events.service import CreatedEvent
from oddtrick.services.events.sheets import EventSheets, Schedules

router = JsonRouter(prefix="/api")


class ChosenEvening(Body):
    id: str
    token: str | None = Field(
        None, description="The organiser's, which is needed if the standings are hidden."
    )


class NewSeason(Body):
    evenings: list[ChosenEvening]
    best: int | None = Field(None, description="If given, only this many of each name's best evenings count.")
    same: list[list[str]] | None = Field(
        None, description="Each is a spelling, and then the name under which it is to be counted."
    )


class _CsvResponse(Response):
    media_type = "text/csv"


async def _paper(services: Services) -> EventPaperService:
    return EventPaperService(services.events)


Paper = Annotated[EventPaperService, Depends(_paper)]


@router.get("/events/{event_id}/sheets")
async def event_sheets(event_id: str, paper: Paper, token: Token) -> EventSheets:
    """What the signs, score cards, standings and prize list show."""
    return await paper.sheets(event_id, token)


@router.get("/events/{event_id}/schedules")
async def event_schedules(event_id: str, paper: Paper, batch: int = 0) -> Schedules:
    """Each entrant's rounds in a rotation or a round robin. A large event's come in several batches."""
    return await paper.schedules(event_id, batch)


@router.get("/events/{event_id}/csv", response_class=_CsvResponse)
async def event_csv(event_id: str, paper: Paper, token: Token) -> Response:
    """Every result, with a line for each entrant in each round."""
    return attachment(await paper.csv(event_id, token))


@router.get("/events/{event_id}/file", response_class=JSONResponse)
async def event_file(event_id: str, paper: Paper, token: Token) -> Response:
    """The event's plan and actions, with no id or token."""
    return attachment(await paper.file(event_id, token))


@router.post("/event-files", status_code=201, dependencies=LIMITED)
async def open_event_file(request: Request, paper: Paper) -> CreatedEvent:
    """The body is an event's file. It becomes a new event."""
    return await paper.open_file(await request.body())


@router.post("/seasons")
async def add_up_season(body: NewSeason, paper: Paper) -> Season:
    """Adds up evenings by name. Stores nothing."""
    return await paper.season(body.model_dump())


@router.post("/seasons/csv", response_class=_CsvResponse)
async def season_csv(body: NewSeason, paper: Paper) -> Response:
    return attachment(await paper.season_csv(body.model_dump()))
