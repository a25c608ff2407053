"""The routes of a drive or a tournament while it is set up."""

from pydantic import Field

from oddtrick.server.routes.dependencies import Body, Services
from oddtrick.server.routes.router import JsonRouter
from oddtrick.services.events.kinds import EventKinds, event_kinds
from oddtrick.services.events.name_list import NameList, read_name_list
from oddtrick.services.events.name_list_check import NameCheck, check_names

router = JsonRouter(prefix="/api")


class NewNameList(Body):
    text: str = Field(description="Names as they were typed or pasted, or the text of a CSV file.")
    for_pairs: bool = False
    layout: str | None = None
    first_line: int | None = None


class NewNameCheck(Body):
    movement: str
    names: list[str]


@router.get("/event-kinds")
async def kinds_of_event() -> EventKinds:
    return event_kinds()


@router.post("/name-lists")
async def read_names(body: NewNameList, services: Services) -> NameList:
    """Takes the names from a list, and says what it skipped. Stores nothing."""
    choices = body.for_pairs, body.layout, body.first_line
    return await services.events.executor.run(read_name_list, body.text, *choices)


@router.post("/name-checks")
async def check_entrants(body: NewNameCheck, services: Services) -> NameCheck:
    """Finds all that would keep these names from beginning an event. Stores nothing."""
    return await services.events.executor.run(check_names, body.names, body.movement)
