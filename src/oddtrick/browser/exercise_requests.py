"""What the page may ask of the course and the puzzles."""

from typing import Any

from oddtrick.services.exercises.service import ExerciseService, NextPuzzle, PuzzleThemes
from oddtrick.services.exercises.state import Attempt


class ExerciseRequests:
    def __init__(self, service: ExerciseService) -> None:
        self._service = service

    async def get_attempt(self, body: dict[str, Any]) -> Attempt:
        moves, show, standing = body.get("moves", ()), body.get("show", False), body.get("standing")
        return await self._service.attempt(body["kind"], body["id"], moves, show, standing)

    async def get_puzzle_themes(self) -> PuzzleThemes:
        return await self._service.themes()

    async def get_next_puzzle(self, body: dict[str, Any]) -> NextPuzzle:
        return await self._service.next_puzzle(**body)
