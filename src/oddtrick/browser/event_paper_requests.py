"""What the page may ask of a drive or a tournament on paper and in files."""

from oddtrick.services.events.service import EventService


class EventPaperRequests:
    def __init__(self, events: EventService) -> None:
        self._events = events
