"""A hand that is sent to be played. Its code is a hand's link in which only the sender's seat has a name."""

import json
from typing import NamedTuple, TypedDict

from oddtrick.rules import Game, RecordError, new_game
from oddtrick.rules.house_rules import changed_rules
from oddtrick.rules.player_names import read_name
from oddtrick.services.hand_link import SharedHand, read_code, write_code
from oddtrick.tables import tokens
from oddtrick.tables.challenge import Sender, played_as
from oddtrick.tables.errors import NotFoundError
from oddtrick.tables.seats import HUMAN, Occupant


class HandCode(TypedDict):
    code: str
    deal: str


class SentHand(NamedTuple):
    game: Game
    """This is a game of the one hand, as it was played at the sender's table."""
    seat: int
    name: str

    @classmethod
    def of(cls, game: Game, hand: int, seat: int, name: str) -> "SentHand":
        """Takes a finished hand out of its game. It keeps its trumps and house rules, but not the score."""
        if not 0 <= hand < len(game.finished_hands):
            raise NotFoundError("This game has no such finished hand.")
        variant, played = game.variant, game.finished_hands[hand]
        rules = {**variant.rules_to_begin_at(game.rules, hand), "hands": 1}
        alone = new_game(variant.name, played.dealer, **rules).deal(**variant.write_deal(played.deal))
        return cls(played_as(alone, played.moves), variant.check_seat("The seat", seat), read_name(name))

    @classmethod
    def read(cls, code: str) -> "SentHand":
        shared = read_code(code)
        named = [(seat, name) for seat, occupant in enumerate(shared.seats) if (name := occupant["name"])]
        if len(named) != 1:
            raise RecordError("This link does not say which seat to play. Ask for it again.")
        return cls.of(shared.game, shared.hand, *named[0])

    @property
    def code(self) -> str:
        seats = range(self.game.variant.seats)
        named = [Occupant(kind=HUMAN, name=self.name if seat == self.seat else None) for seat in seats]
        return write_code(SharedHand(self.game, named))

    @property
    def deal(self) -> str:
        """Names the cards, the rules and the seat, whoever played them and however. Browsers store it."""
        game, played = self.game, self.game.finished_hands[0]
        rules = {
            rule.name: game.rules[rule.name] for rule in changed_rules(game.variant.house_rules, game.rules)
        }
        facts = [
            game.name,
            rules,
            self.seat,
            played.dealer,
            [*map(sorted, played.deal.hands)],
            played.deal.extra,
        ]
        return tokens.digest(json.dumps(facts, sort_keys=True))[:32]

    def written(self) -> HandCode:
        return {"code": self.code, "deal": self.deal}

    @property
    def sender(self) -> Sender:
        return Sender(self.name, tuple(map(str, self.game.finished_hands[0].moves)))
