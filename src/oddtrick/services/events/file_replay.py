"""Replays a file's actions in short turns, within an amount of work that the file's size pays for."""

from oddtrick.events.entrants import LONGEST_NAME, name_key
from oddtrick.rules import OddtrickError, SetupError
from oddtrick.services.events.actions import Action
from oddtrick.services.events.file import EventFile, damaged
from oddtrick.services.events.plan import EventSetup
from oddtrick.services.events.stored_event import StoredEvent

# Work is counted in results. An action that goes through all the entrants, or their names, counts as more.
FREE_WORK, WORK_A_TURN = 30_000, 2000
BYTES_A_RESULT, ENTRANTS_A_RESULT, LETTERS_A_RESULT = 15, 25, 500


class FileReplay:
    def __init__(self, file: EventFile, size: int) -> None:
        self._stored = StoredEvent.begin(EventSetup("", file.plan, ""))
        self._actions, self._done = file.actions, 0
        self._work, self._most_work = 0, FREE_WORK + size // BYTES_A_RESULT
        self._letters = sum(map(_letters_in, file.plan["entrants"]))

    @property
    def is_done(self) -> bool:
        return self._done == len(self._actions)

    def take_turn(self) -> None:
        turn_ends = self._work + WORK_A_TURN
        while not self.is_done and self._work < turn_ends:
            self._done += 1
            self._apply(self._actions[self._done - 1])

    def _apply(self, action: Action) -> None:
        before = self._stored
        self._letters += _letters_in(action.get("name", ""))
        self._work += self._work_of(action)
        if self._work > self._most_work:
            raise SetupError(
                "That file has far more changes of seats and undos than an evening could, "
                "so it would take too long to open."
            )
        try:
            self._stored = before.acted(action)
        except OddtrickError as error:
            raise damaged(f"action {self._done:,}", error) from None
        self._work += abs(self._stored.event.round - before.event.round) * self._seating_work()

    def _seating_work(self) -> int:
        entrants = len(self._stored.event.entrants)
        return 1 + max(entrants // ENTRANTS_A_RESULT, self._letters // LETTERS_A_RESULT)

    def _work_of(self, action: Action) -> int:
        if action["kind"] != "undo":
            return 1 if action["kind"] in ("result", "keep", "display", "clock") else self._seating_work()
        again = [step for step in self._stored.steps if step.number > action["step"]]
        rounds = self._stored.event.round - again[0].before.event.round if again else 0
        return (1 + abs(rounds)) * self._seating_work() + sum(self._work_of(step.action) for step in again)


def _letters_in(name: str) -> int:
    """Names are compared by their keys, in which one character can become many."""
    return len(name_key(name.strip()[:LONGEST_NAME]))
