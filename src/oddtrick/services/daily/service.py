"""Seats a player at the daily deal, or at a hand that a friend has sent, and compares the result."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from oddtrick.rules import Game, SetupError
from oddtrick.rules.house_rules import Value
from oddtrick.services.daily import deals
from oddtrick.services.daily.comparison import Comparison, SideBySide, compare, expert_name, side_by_side
from oddtrick.services.daily.expert_play import ExpertPlay
from oddtrick.services.daily.sent_hands import HandCode, SentHand
from oddtrick.services.hand_link import read_code
from oddtrick.services.play.bot_queue import BotQueue
from oddtrick.services.play.service import PlayService, PracticeTable
from oddtrick.services.reviews.service import OpenedReview, ReviewService
from oddtrick.tables import tokens
from oddtrick.tables.challenge import UNNAMED_SENDER, Challenge, Sender, played_as
from oddtrick.tables.errors import ConflictError
from oddtrick.tables.seats import Occupant
from oddtrick.tables.table import Table

SHORTEST_SECRET = 16

HandSource = Literal["table", "review", "link"]


class ComparisonWithCodes(Comparison):
    """`own` is the player's hand as it would be sent, unless it was practice. `sent` is any sender's code."""

    own: HandCode | None
    sent: str | None


class Invitation(TypedDict):
    """What may be known of a sent hand before play. Its `id` is the same however the link is pasted."""

    id: str
    game: str
    rules: Mapping[str, Value]
    sender: str
    seat: int
    deal: str
    is_daily: bool
    compared: SideBySide | None


class DailyService:
    def __init__(self, play: PlayService, reviews: ReviewService, bot_queue: BotQueue) -> None:
        self._play, self._reviews, self._expert = play, reviews, ExpertPlay(bot_queue)

    async def begin(
        self, game: str, day: str, secret: str, name: str, sender: Sender | None = None
    ) -> PracticeTable:
        """Returns the one table that this secret has for a day's deal, making it if need be."""
        start = deals.daily_deal(game, deals.read_day(day))
        token = _token(secret, f"daily {day} {start.name}")
        return await self._play.take_up(Challenge(day, sender), start, deals.SEAT, name, token)

    async def hand_code(
        self, source: HandSource, source_id: str, hand: int, seat: int, name: str
    ) -> HandCode:
        """Returns the code that sends a finished hand, which whoever has its source may see already."""
        if source == "table":
            game = (await self._play.table(source_id)).game
        elif source == "review":
            game = (await self._reviews.found_so_far(source_id, hand))[0]
        else:
            shared = read_code(source_id)
            game, hand = shared.game, shared.hand
        return SentHand.of(game, hand, seat, name).written()

    def invitation(self, code: str, day: str | None = None, played: str | None = None) -> Invitation:
        """Says if the hand is the deal of `day`. `played` is the code of the reader's own play of it."""
        sent = SentHand.read(code)
        return {
            "id": tokens.digest(sent.code)[:32],
            "game": sent.game.name,
            "rules": sent.game.rules,
            "sender": sent.name,
            "seat": sent.seat,
            "deal": sent.deal,
            "is_daily": day is not None and _is_deal_of(day, sent),
            "compared": None if played is None else side_by_side(SentHand.read(played), sent),
        }

    async def begin_sent(
        self, code: str, secret: str, name: str, day: str | None = None, is_practice: bool = False
    ) -> PracticeTable:
        """A hand that is the deal of `day` is played as that, or the friend would meet its cards twice."""
        sent = SentHand.read(code)
        start = sent.game.rewound(0)
        if day is not None and not is_practice and _is_deal_of(day, sent):
            return await self.begin(start.name, day, secret, name, sent.sender)
        token = _token(secret, f"{'practice' if is_practice else 'sent'} {sent.code}")
        challenge = Challenge(sender=sent.sender, is_replay=is_practice)
        return await self._play.take_up(challenge, start, sent.seat, name, token)

    async def review_sent(self, code: str) -> OpenedReview:
        shared = read_code(SentHand.read(code).code)
        return await self._reviews.open(shared.game, shared.seats)

    async def comparison(self, table_id: str, token: str | None) -> ComparisonWithCodes:
        table, seat, expert = await self._with_expert(table_id, token)
        assert table.challenge
        game, sender = table.game, table.challenge.sender
        return {
            **compare(game, seat, expert, sender),
            "own": None if table.challenge.is_replay else SentHand(game, seat, UNNAMED_SENDER).written(),
            "sent": SentHand(played_as(game, sender.moves), seat, sender.name).code if sender else None,
        }

    async def review_expert(self, table_id: str, token: str | None) -> OpenedReview:
        table, seat, expert = await self._with_expert(table_id, token)
        while not expert.is_over:  # this server has restarted since the comparison, or was not asked for it
            expert = await self._expert.advanced(table.game.rewound(0))
        level = next(other.kind for other in table.seats if not other.has_person)
        seats = [
            Occupant(kind=level, name=expert_name() if number == seat else None)
            for number in range(len(table.seats))
        ]
        return await self._reviews.open(expert, seats)

    async def _with_expert(self, table_id: str, token: str | None) -> tuple[Table, int, Game]:
        table = await self._play.table(table_id)
        seat = table.seat_of(token)
        if table.challenge is None:
            raise ConflictError(
                "The expert plays your cards only at the daily deal, or in a hand from a friend."
            )
        if not table.game.is_over:
            raise ConflictError("Finish the hand first. Then you can see what the expert made of it.")
        return table, seat, await self._expert.advanced(table.game.rewound(0))


def _token(secret: str, purpose: str) -> str:
    if len(secret) < SHORTEST_SECRET:
        raise SetupError(f"The id is the key to your seat, so give it {SHORTEST_SECRET} characters or more.")
    return tokens.token_for(secret, purpose)


def _is_deal_of(day: str, sent: SentHand) -> bool:
    try:
        return sent.seat == deals.SEAT and deals.daily_deal(
            sent.game.name, deals.read_day(day)
        ) == sent.game.rewound(0)
    except SetupError:  # a wrong clock must not keep anyone from a friend's hand
        return False
