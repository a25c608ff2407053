"""What the page may ask of a drive or a tournament while it is set up."""

from oddtrick.services.events.service import EventService


class EventSetupRequests:
    def __init__(self, events: EventService) -> None:
        self._events = events
