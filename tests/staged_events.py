"""Stages an event through either home's `api`, so that a test can begin in the middle of an evening."""

from itertools import count

PEOPLE = [
    *("Ann", "Bob", "Cy", "Di", "Edna Whitworth-Pemberton", "Femi", "Gus", "Hattie", "Ivor", "José", "Kit"),
    *("Lena", "=1+1", "<b>Mo</b>"),
]
PAIRS = ["Ace & Bea", "Cal & Dot", "Eli & Fay", "Gil & Hope", "Ike & Jo", "Ken & Lou", "Max & Nell"]


class StagedEvent:
    def __init__(self, api, game="whist", movement="semi-partner", entrants=PEOPLE, **plan):
        self.api, self._ids = api, count()
        body = {"game": game, "movement": movement, "entrants": entrants, "seed": 1, **plan}
        created = api.post("/events", json=body).raise_for_status().json()
        self.id, self.token = created["id"], created["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def get(self, path=""):
        """Asks as the organiser, where that makes a difference."""
        headers = {} if path.startswith(("/rounds/", "/entrants/")) else self.headers
        return self.api.get(f"/events/{self.id}{path}", headers=headers).raise_for_status().json()

    def act(self, kind, **fields):
        body = {"id": f"staged {next(self._ids)}", "kind": kind, **fields}
        return (
            self.api.post(f"/events/{self.id}/actions", json=body, headers=self.headers)
            .raise_for_status()
            .json()
        )

    def report(self, table, **fields):
        """Enters a result as a table's own phone does."""
        headers = {"Authorization": f"Bearer {self.get('/table-keys')['keys'][table]}"}
        body, path = (
            {"id": f"staged {next(self._ids)}", **fields},
            f"/events/{self.id}/tables/{table}/results",
        )
        return self.api.post(path, json=body, headers=headers).raise_for_status().json()

    def play_rounds(self, rounds=1):
        """Finishes that many rounds, with results that vary and are never tied."""
        state = self.get()
        for number in range(state["round"], state["round"] + rounds):
            tricks = state["form"]["total_tricks"]
            for table in [each["table"] for each in state["current"]["tables"] if not each["result"]]:
                few = (3 * number + 2 * table) % 7
                scores = [tricks - few if tricks else 7, few][:: 1 if (number + table) % 3 else -1]
                state = self.act("result", round=number, table=table, scores=scores)
        return state

    def hand_to(self, visitor):
        """Makes a visitor's browser the organiser's."""
        visitor.store("oddtrick.events", {self.id: {"token": self.token, "began": 1}})
