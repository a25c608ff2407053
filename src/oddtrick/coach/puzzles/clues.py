"""What a player who joins a hand late is told about the hidden cards, and which cards are sure on that."""

from itertools import groupby

from oddtrick.bots.certainty.proof import Proof
from oddtrick.coach.counting import count, unplayed_pile
from oddtrick.coach.puzzles.ending import PLAYER, ending_of, seat_name, totals
from oddtrick.rules import Card, Game, View
from oddtrick.rules.wording import listed

_MOST_CARDS_TO_LIST = 26
NO_BREAK = "\N{NO-BREAK SPACE}"
"""Stands between the cards of a suit, so that a line breaks only between suits."""


def clues(view: View) -> tuple[str, ...]:
    """Short lines on the hidden cards, and on who cannot hold them. They come from the view alone."""
    if view.phase != "play" or view.seat is None:
        return ()
    voids, ranking = count(view).voids, view.trick_rules
    out = frozenset[Card]().union(*map(view.may_hold, voids)).difference(view.hand)
    aside, lines = len(out) - sum(view.hand_sizes[seat] for seat in voids), []
    if 0 < len(out) <= _MOST_CARDS_TO_LIST:
        who, cards = "The others" if len(voids) > 1 else _seat_name(view, *voids), _by_suit(ranking.sort(out))
        if aside:
            pile = unplayed_pile(view)
            lines += [f"{who} and the {pile} hold: {cards}", f"The {pile} has {aside} of these."]
        else:
            lines.append(f"{who} {'hold' if len(voids) > 1 else 'holds'}: {cards}")
    for seat, suits in voids.items() if len(voids) > 1 else ():
        lacking = [suit for suit in suits if suit in map(ranking.suit_of, out)]
        # A card that the others' voids place here is left for the player to work out.
        placed = [
            card.label
            for card in ranking.sort(view.known_in(seat))
            if aside or any(ranking.suit_of(card) not in voids[other] for other in voids if other != seat)
        ]
        facts = [f"the {listed(placed, 'and')}"] if placed else []
        facts += [f"no {listed(lacking)}"] if lacking else []
        if facts:
            lines.append(f"{_seat_name(view, seat)} has {', and '.join(facts)}.")
    return tuple(lines)


def sure_cards(game: Game, target: int) -> list[Card]:
    """The player's cards that are proved to end with `target` tricks, in every layout that fits the view."""
    view = game.view(PLAYER)
    cards = [card for card, tricks in totals(ending_of(game)).items() if tricks >= target]
    need = target - view.tricks[PLAYER]
    has_one_layout = all(view.may_hold(seat) == view.known_in(seat) for seat in range(view.variant.seats))
    # The solver would count on a partner who knows the layout too.
    if need <= 0 or (has_one_layout and view.variant.seats == view.variant.sides):
        return cards
    return Proof(view, trusts_partner=True).sure_cards(cards, need)


def _by_suit(cards: tuple[Card, ...]) -> str:
    return f"{NO_BREAK}· ".join(
        NO_BREAK.join((suit.sign, *(card.label[:-1] for card in group)))
        if suit
        else ", ".join(card.label for card in group)
        for suit, group in groupby(cards, lambda card: card.suit)
    )


def _seat_name(view: View, seat: int) -> str:
    assert view.seat is not None
    variant = view.variant
    return seat_name((seat - view.seat) % variant.seats, variant.seats, variant.sides).capitalize()
