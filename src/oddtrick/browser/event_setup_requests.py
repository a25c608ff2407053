"""What the page may ask of a drive or a tournament while it is set up."""

from oddtrick.browser.requests import Body
from oddtrick.services.events.kinds import EventKinds, event_kinds
from oddtrick.services.events.name_list import NameList, read_name_list
from oddtrick.services.events.name_list_check import NameCheck, check_names
from oddtrick.services.events.service import EventService


class EventSetupRequests:
    def __init__(self, events: EventService) -> None:
        self._executor = events.executor

    async def get_event_kinds(self) -> EventKinds:
        return event_kinds()

    async def read_name_list(self, body: Body) -> NameList:
        choices = body.get("for_pairs", False), body.get("layout"), body.get("first_line")
        return await self._executor.run(read_name_list, body["text"], *choices)

    async def check_names(self, body: Body) -> NameCheck:
        return await self._executor.run(check_names, body["names"], body["movement"])
