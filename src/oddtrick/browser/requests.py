"""What the page may ask: one method for each of the client's `Transport`, with the same arguments."""

from collections.abc import Mapping, Sequence
from typing import Any

from oddtrick.browser import trial_replay
from oddtrick.browser.shared_hands import SharedHands
from oddtrick.rules.scoring import Outcome
from oddtrick.services.download import Download
from oddtrick.services.pads.service import CreatedPad, PadService
from oddtrick.services.pads.state import PadState
from oddtrick.services.pads.steps import Action, PadChange
from oddtrick.services.play.lobby import SeatToken
from oddtrick.services.play.service import CreatedTable, PlayService, PracticeTable, Rematch, TableHint
from oddtrick.services.reviews.service import OpenedReview, ReviewService
from oddtrick.services.reviews.state import ReviewState
from oddtrick.services.reviews.steps import ReviewLine
from oddtrick.services.reviews.summary import Summary
from oddtrick.tables.state import State

Body = Mapping[str, Any]
"""A request's body, as docs/http.md gives it. The compiler has checked it against the server's schema."""

DEFAULT_NAME = "Player"


class Requests:
    def __init__(
        self, play: PlayService, pads: PadService, reviews: ReviewService, shared: SharedHands
    ) -> None:
        self._play, self._lobby, self._pads, self._reviews = play, play.lobby, pads, reviews
        self._shared = shared

    async def get_guide(self, game: str, settings: Sequence[str]) -> dict[str, str]:
        from oddtrick.guide_html import guide_html  # its Markdown library would slow every start

        return {"html": guide_html(game, settings)}

    async def create_table(self, body: Body) -> CreatedTable:
        rules, host_starts = body.get("rules") or {}, bool(body.get("host_starts"))
        return await self._play.create(body["game"], body["seats"], rules, host_starts)

    async def get_state(self, table: str, token: str | None = None) -> State:
        return await self._play.state(table, token)

    async def take_seat(self, table: str, seat: int, body: Body) -> SeatToken:
        return await self._lobby.sit(table, seat, body["name"], body.get("id"), body.get("host_token"))

    async def seat_bot(self, table: str, seat: int, body: Body, token: str | None = None) -> State:
        return await self._lobby.seat_bot(table, seat, body["level"], token)

    async def change_seat(self, table: str, body: Body, token: str | None = None) -> State:
        return await self._lobby.change_seat(table, token, body["id"], body["seat"], body["version"])

    async def rename(self, table: str, body: Body, token: str | None = None) -> State:
        return await self._lobby.rename(table, token, body["id"], body["name"])

    async def leave(self, table: str, token: str | None = None) -> State:
        return await self._lobby.leave(table, token)

    async def free_seat(self, table: str, seat: int, body: Body, token: str | None = None) -> State:
        return await self._lobby.free_seat(table, seat, body["version"], token)

    async def start_game(self, table: str, body: Body, token: str | None = None) -> State:
        return await self._lobby.start(table, body["version"], token)

    async def seat_stand_in(self, table: str, seat: int, token: str | None = None) -> State:
        return await self._play.stand_in(table, seat, token)

    async def come_back(self, table: str, token: str | None = None) -> State:
        return await self._play.come_back(table, token)

    async def say(self, table: str, body: Body, token: str | None = None) -> State:
        return await self._play.say(table, token, body["id"], body["phrase"])

    async def move(self, table: str, body: Body, token: str | None = None) -> State:
        return await self._play.move(table, token, body["id"], body["version"], body["move"])

    async def rematch(self, table: str, token: str | None = None) -> Rematch:
        return await self._play.rematch(table, token)

    async def get_summary(self, table: str, seat: int, token: str | None = None) -> Summary:
        return await (
            self._reviews.own_summary(table, token) if token else self._reviews.summary(table, seat)
        )

    async def record_download(self, table: str) -> dict[str, str]:
        return as_file(await self._play.record(table))

    async def get_hint(self, table: str, token: str | None = None) -> TableHint:
        return await self._play.hint(table, token)

    async def allow_hints(self, table: str, body: Body, token: str | None = None) -> State:
        return await self._play.allow_hints(table, token, body["allowed"])

    async def take_back(self, table: str, body: Body, token: str | None = None) -> State:
        return await self._play.take_back(table, token, body["id"], body.get("to") == "deal")

    async def practise_again(self, table: str, body: Body, token: str | None = None) -> PracticeTable:
        return await self._play.practise_again(table, token or "", body["id"], body.get("to") == "deal")

    async def begin_lesson(self, body: Body) -> PracticeTable:
        return await self._play.begin_lesson(body["game"], body.get("name", DEFAULT_NAME))

    async def review_table(self, table: str) -> OpenedReview:
        return await self._reviews.open_table(table)

    async def review_record(self, content: Sequence[int]) -> OpenedReview:
        return await self._reviews.open_record(bytes(content))

    async def get_review(self, review: str, hand: int, renew: bool = False) -> ReviewState:
        return await self._reviews.state(review, hand, renew)

    async def get_line(self, review: str, hand: int, body: Body) -> ReviewLine:
        return await self._reviews.line(review, hand, body["moves"], body["instead"])

    async def practise_from(self, review: str, hand: int, body: Body) -> PracticeTable:
        name = body.get("name", DEFAULT_NAME)
        return await self._reviews.practise(review, hand, body["moves"], body["seat"], name)

    async def get_shared_review(self, code: str) -> ReviewState:
        return await self._shared.state(code)

    async def get_shared_line(self, code: str, body: Body) -> ReviewLine:
        return await self._shared.line(code, body["moves"], body["instead"])

    async def practise_from_shared(self, code: str, body: Body) -> PracticeTable:
        return await self._shared.practise(code, body["moves"], body["seat"], body.get("name", DEFAULT_NAME))

    async def create_pad(self, body: Body) -> CreatedPad:
        dealer, rules = body.get("dealer", 0), body.get("rules") or {}
        return await self._pads.create(body["game"], body["names"], dealer, rules)

    async def get_pad(self, pad: str) -> PadState:
        return await self._pads.state(pad)

    async def change_pad(self, pad: str, body: Body, token: str | None = None) -> PadState:
        await self._pads.check_token(pad, token)
        given = body.get("entry")
        entry = given and {
            name: given.get(name, Outcome._field_defaults.get(name)) for name in Outcome._fields
        }
        change = PadChange(Action(body["action"]), body.get("hand"), entry, names=body.get("names"))
        return await self._pads.change(pad, body["id"], change, body.get("version"), body.get("game_number"))

    async def pad_csv_download(self, pad: str, waiting: int | None = None) -> dict[str, str]:
        return as_file(await self._pads.csv(pad, waiting or 0))

    async def replays(self, kind: str, rows: Sequence[str]) -> bool:
        return await trial_replay.replays(kind, rows)


def as_file(download: Download) -> dict[str, str]:
    return {"name": download.filename, "type": download.media_type, "text": download.content.decode()}
