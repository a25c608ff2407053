"""Parses what a player types into moves. Whether a move is legal is for the game to say."""

import re
from collections.abc import Iterable
from contextlib import suppress

from oddtrick.rules import Bid, Card, Discard, IllegalMoveError, Move, NotationError, View
from oddtrick.rules.moves import BIDS
from oddtrick.rules.notation import card_words, either, read_cards
from oddtrick.rules.spelling import DIRECTIONS, bare, level_names, rank_names
from oddtrick.rules.wording import quote

CARD_NAME = re.compile(r"\S+ of \S+|(?:big |little |small |high |low )?\S+")


def read_answer(answer: str, view: View) -> tuple[Move, ...]:
    """Returns the move that an answer means, or several discards. Ambiguous shorthand is refused."""
    text = bare(answer)
    discards = [move.card for move in view.legal_moves if isinstance(move, Discard)]
    if discards:
        return tuple(map(Discard.of, read_discards(text.removeprefix("discard").strip(": "), discards)))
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
    if not (words := card_words(text)):
        raise IllegalMoveError("Which cards?")
    try:
        cards = read_cards(text)
    except NotationError:
        cards = tuple(Card(read_move(name, held)) for name in CARD_NAME.findall(" ".join(words)))
    for place, card in enumerate(cards):
        if card in cards[:place]:
            raise IllegalMoveError(f"You named the {card.label} twice. Nothing was discarded.")
    return cards


def shorthands(move: Move) -> set[str]:
    if isinstance(move, Bid):
        return set(level_names(move.level))
    if not isinstance(move, Card):
        names = DIRECTIONS.get(move, (move,))
        return {name[:length] for name in names for length in range(1, len(name))}
    if move.suit is None:
        return {"joker", move.label.split()[0]}
    return {*rank_names(move[0]), move.suit[0], move.suit[:-1], move.suit, move.suit.sign}
