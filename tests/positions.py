"""Random positions for the solver, and DDS's answers to them. The benchmarks use these too."""

from oddtrick.rules import Card, Suit
from oddtrick.rules.moves import DECK, JOKERS
from oddtrick.rules.stages import CardPlay
from oddtrick.rules.tricks import trick_rules


def dealt(rng, rules, seats, size, jokers=(), cards_played=0):
    """Hands of `size` that hold the `jokers`, after some random play."""
    # An ending from a whole pack is mostly voids, so half are dealt from one whose suits are lopsided.
    weights = {suit: rng.choice((1, 3, 9)) for suit in Suit} if rng.random() < 0.5 else dict.fromkeys(Suit, 1)
    pack = sorted(DECK, key=lambda card: rng.expovariate(weights[card.suit]))
    cards = [*jokers, *pack][: seats * size]
    rng.shuffle(cards)
    hands = tuple(tuple(cards[seat::seats]) for seat in range(seats))
    play = CardPlay.begin(rules, hands, rng.randrange(seats), (0,) * (2 if seats == 4 else seats))
    for _ in range(cards_played):
        play = play.after(rng.choice(play.legal_moves))
    return play


def whist_position(rng, size):
    """Four players, with or without a trump, at any card of a trick: what DDS can solve."""
    return dealt(rng, trick_rules(rng.choice([*Suit, None])), 4, size, cards_played=rng.randrange(4))


# By kind: seats, whether there is a trump, jokers, and whether they must be thrown at the first chance.
KINDS = {
    "whist": (4, True, 0, False),
    "no trump": (4, False, 0, False),
    "15 trumps": (4, True, 2, False),
    "14 trumps": (4, True, 1, False),
    "suitless jokers": (4, False, 2, False),
    "one suitless joker": (4, False, 1, False),
    "jokers thrown at once": (4, False, 2, True),
    "one joker thrown at once": (4, False, 1, True),
    "two players": (2, True, 0, False),
    "three players": (3, True, 0, False),
}


def position(rng, kind, size):
    """One of the `KINDS`, at any card of a trick. Half of those with four players are low."""
    seats, has_trump, jokers, must_shed = KINDS[kind]
    trump = rng.choice(list(Suit)) if has_trump else None
    rules = trick_rules(trump, low=seats == 4 and rng.random() < 0.5, must_shed_joker=must_shed)
    return dealt(rng, rules, seats, size, rng.sample(JOKERS, jokers), rng.randrange(seats))


def described(play):
    """Enough to set a position up again."""
    hands = " / ".join(" ".join(hand) for hand in play.hands)
    return f"{hands}; on the table {play.trick}; seat {play.turn} to play; {play.rules}"


def dds_deal(play):
    from endplay.types import Deal, Denom, Player

    leader = (play.turn - len(play.trick)) % 4
    hands = [list(hand) for hand in play.hands]
    for place, card in enumerate(play.trick):
        hands[(leader + place) % 4].append(card)
    written = (
        ".".join("".join(card[0] for card in DECK if card.suit is suit and card in hand) for suit in Suit)
        for hand in hands
    )
    trump = Denom[play.rules.trump or "nt"]
    deal = Deal("N:" + " ".join(written), first=Player(leader), trump=trump)
    for card in play.trick:
        deal.play(card[1] + card[0])
    return deal


def dds_tricks_by_card(play):
    from endplay.dds import solve_board

    return {Card(card.rank.abbr + card.suit.name[0]): tricks for card, tricks in solve_board(dds_deal(play))}
