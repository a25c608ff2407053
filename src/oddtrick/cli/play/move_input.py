"""Parses what a player types into moves. Whether a move is legal is for the game to say."""

import re
from collections.abc import Iterable
from contextlib import suppress

from oddtrick.cli.terminal.cards import rank_of
from oddtrick.rules import Bid, Card, Discard, IllegalMoveError, Move, NotationError, View
from oddtrick.rules.moves import BIDS
from oddtrick.rules.notation import either, read_cards
from oddtrick.rules.spelling import tidy
from oddtrick.rules.wording import quote

LEADING_VERB = re.compile(r"^(play|lead|bid|name)\s+(the\s+)?")
COURT_NAMES = {"A": "ace", "K": "king", "Q": "queen", "J": "jack", "10": "ten"}


def read_answer(answer: str, view: View) -> tuple[Move, ...]:
    """Returns the move that an answer means, or several discards. Ambiguous shorthand is refused."""
    text = LEADING_VERB.sub("", tidy(answer)).rstrip(".!")
    discards = [move.card for move in view.legal_moves if isinstance(move, Discard)]
    if discards:
        return tuple(map(Discard.of, read_discards(text.removeprefix("discard").strip(), discards)))
    others = {Card: view.hand, Bid: BIDS}.get(type(view.legal_moves[-1]), ())
    return (read_move(text, view.legal_moves, others),)


def read_move(text: str, legal: Iterable[Move], others: Iterable[Move] = ()) -> Move:
    """Finds a legal move, or else one of the `others`, so that the game can say what is wrong with it."""
    fitting = [move for move in legal if text in shorthands(move)]
    if len(fitting) > 1:
        raise IllegalMoveError(f"Which one: {either(fitting)}?")
    for move in fitting or (move for move in others if text in shorthands(move)):
        return move
    with suppress(NotationError):
        return Move(text)
    raise NotationError(f"{quote(text)} is not one of your moves.")


def read_discards(text: str, held: list[Card]) -> tuple[Card, ...]:
    if not text.strip(",; "):
        raise IllegalMoveError("Which cards?")
    try:
        cards = read_cards(text)
    except NotationError:
        cards = tuple(Card(read_move(word, held)) for word in re.findall(r"(?:big |little )?[^\s,;]+", text))
    for place, card in enumerate(cards):
        if card in cards[:place]:
            raise IllegalMoveError(f"You named the {card.label} twice. Nothing was discarded.")
    return cards


def shorthands(move: Move) -> set[str]:
    if isinstance(move, Bid):
        return {str(move.level)}
    if not isinstance(move, Card):
        return {move[:length] for length in range(1, len(move))}
    if move.suit is None:
        return {"joker", move.label.split()[0]}
    rank = rank_of(move)
    ranks = {rank.lower(), move[0].lower(), COURT_NAMES.get(rank, rank)}
    return ranks | {move.suit[0], move.suit[:-1], move.suit, move.suit.sign}
