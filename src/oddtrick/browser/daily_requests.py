"""What the page may ask of the daily deal and of hands that are sent to be played."""

from oddtrick.services.daily.service import DailyService


class DailyRequests:
    def __init__(self, service: DailyService) -> None:
        self._service = service
