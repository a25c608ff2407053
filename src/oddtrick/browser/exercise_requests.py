"""What the page may ask of the course and the puzzles."""

from oddtrick.services.exercises.service import ExerciseService


class ExerciseRequests:
    def __init__(self, service: ExerciseService) -> None:
        self._service = service
