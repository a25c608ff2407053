"""What can make one lead better than another."""

from oddtrick.bots.heuristics.conventions import lead_convention
from oddtrick.bots.heuristics.phrases import in_words, sentence_case
from oddtrick.bots.heuristics.position import Position
from oddtrick.coach.reasons.contrast import BY_THE_CARDS, THEM, Contrast, Difference, Differences
from oddtrick.rules import Card, Suit

_RARELY = 0.1
"""What happens less often than this is not worth a beginner's thought."""


def between_leads(contrast: Contrast) -> Differences:
    if contrast.suit is contrast.other_suit:
        yield from _by_the_convention_card(contrast)
        yield from _for_the_better_card(contrast) if contrast.is_stronger else _for_the_worse_card(contrast)
        return
    yield from _for_trumps(contrast) if contrast.is_trump else _for_a_side_suit(contrast)
    yield from _against_trumps(contrast) if contrast.other_is_trump else _against_a_side_suit(contrast)
    if not contrast.is_winner(contrast.card):  # a winner is led for its own sake
        yield from _against_opening_a_suit(contrast)


def _for_trumps(c: Contrast) -> Differences:
    position = c.position
    if not position.opponents_trumps:
        return
    spared = min(Suit, key=lambda suit: c.more_ruffs(suit, THEM))
    yield Difference(
        "stops_ruffs",
        -c.more_ruffs(spared, THEM),
        f"Leading trumps draws theirs, so that {c.they} cannot use them to ruff {spared}.",
    )
    if len(c.held) > 1 and not position.is_master(c.card):
        yield Difference(
            "sets_up_trumps",
            c.more_by_trumps(),
            f"Leading trumps forces out their better ones, which leaves {c.we} with winning trumps.",
        )


def _for_a_side_suit(c: Contrast) -> Differences:
    position, suit, card = c.position, c.suit, c.card.label
    yield Difference(
        "offers_a_ruff",
        min(
            c.more_ruffs(suit, ["partner"]),
            c.after_card.takes_this_trick(["partner"], by_ruffing=True) - _RARELY,
        ),
        f"Your partner may be out of {suit}, and can then win this {c.trick_word} with a ruff.",
    )
    if len(c.held) <= 2 and position.trumps:
        yield Difference(
            "prepares_a_ruff",
            c.more_ruffs(suit, ["you"]),
            f"You have only {in_words(len(c.held), str(suit))}: once you have none, you can ruff the suit.",
        )
    if c.is_winner(c.card):
        danger = (
            f"{c.one_of_them} may be able to ruff it"
            if position.opponents_trumps
            else "you may not get the lead"
        )
        yield Difference("cashes_in_time", c.more_won_in(suit), f"Take the {card} now: later, {danger}.")
    elif not position.is_master(c.card) and (len(c.held) >= 3 or c.held[:-1] == [c.exposed_honour(suit)]):
        yield Difference(
            "sets_up_a_suit",
            c.more_won_in(suit, ["you"]),
            f"Leading {suit} forces out their better cards, so that your other {suit} can win later.",
        )
    if not position.is_master(c.card):
        yield Difference(
            "leads_to_partner",
            min(c.more_won_in(suit, ["partner"]), c.after_card.takes_this_trick(["partner"]) - 2 * _RARELY),
            f"Your partner may hold good {suit}, and this lead gives them the chance to win with one.",
        )
    if position.trumps and c.after_card.takes_this_trick(THEM, by_ruffing=True) > 0.3:
        yield Difference(
            "shortens_their_trumps",
            min(c.more_ruffs(suit, THEM), c.more_won_in(position.trump)),
            f"To win this {c.one_of_them} may have to ruff, which leaves fewer trumps to beat yours.",
        )


def _against_trumps(c: Contrast) -> Differences:
    position, other = c.position, c.other.label
    ruffed = max(Suit, key=c.more_ruffs)
    yield Difference(
        "keeps_trumps_to_ruff",
        c.more_ruffs(ruffed),
        f"Lead {c.suit} and not trumps, which {c.we} will need for ruffing {ruffed}.",
    )
    if position.is_master(c.other) and not position.is_master(c.card):
        yield Difference(
            "keeps_an_entry",
            BY_THE_CARDS,
            f"The {other} will win at any time, so keep it to get the lead back, and play {c.suit} first.",
        )


def _against_a_side_suit(c: Contrast) -> Differences:
    position, suit, other = c.position, c.other_suit, c.other.label
    yield Difference(
        "avoids_a_ruff",
        min(-c.more_ruffs(suit, THEM), c.after_other.takes_this_trick(THEM, by_ruffing=True) - _RARELY),
        f"Lead {c.suit} and keep off {suit}, since {c.one_of_them} may be out of those and ruff the {other}.",
    )
    if not c.is_winner(c.other):
        return
    if len(position.out(suit, position.opponents)) > 1:
        yield Difference(
            "keeps_a_stopper",
            -c.more_won_in(suit, THEM),
            f"Keep the {other} to beat one of their good {suit}: "
            "leading it now would set up the rest for them.",
        )
    if not position.is_master(c.card) and len(c.held) >= 3 and not c.is_trump:
        yield Difference(
            "keeps_an_entry",
            1.1 * c.more_won_in(c.suit, ["you"]),  # it says more than setting up the suit does alone
            f"Set up your {c.suit} first, and keep the {other} to get the lead back when they are good.",
        )


def _against_opening_a_suit(c: Contrast) -> Differences:
    suit = c.other_suit
    gain = c.more_by_trumps() if c.other_is_trump else c.more_won_in(suit)
    if (honour := c.exposed_honour(suit)) and len(c.other_held) > 1:
        yield Difference(
            "waits_for_the_lead",
            min(gain, c.more_won_in(suit, ["you"]) + c.other_is_trump),
            f"Lead {c.suit}, and let someone else lead {suit}: "
            f"your {honour.label} wins more often when you play after them.",
        )
    elif c.position.better(c.other_held[0], c.position.opponents) > 2:
        yield Difference(
            "leaves_their_suit",
            -c.more_won_in(suit, THEM) / 2,  # it is the vaguest, so any other comes first
            f"Lead {c.suit} and keep off {suit}, where you have no top card and would only set up theirs.",
        )


def _by_the_convention_card(c: Contrast) -> Differences:
    line = lead_convention(c.position.view, c.suit)
    if line and c.other not in line.cards and (sentence := signal(c.position, c.card)):
        yield Difference("signals_a_holding", BY_THE_CARDS, sentence)


def signal(position: Position, card: Card) -> str | None:
    """What a lead says by the convention card, if it says anything."""
    line = None if position.led else lead_convention(position.view, card.suit)
    if not line or card is not line.cards[0]:
        return None
    return f"{_LEADS[line.name]} tells your partner that you hold {line.meaning}."


_LEADS = {
    "returns the top card": "Returning your best",
    "returns the worst of three or more": "Returning your worst",
    "leads the top of a sequence": "Leading the better of two neighbours",
    "leads the better of two": "The better of two cards",
    "leads the worst of three": "Your worst card",
    "leads the fourth best": "Your fourth best",
}


def _for_the_better_card(c: Contrast) -> Differences:
    card, other = c.card.label, c.other.label
    if c.position.is_master(c.card):
        yield Difference(
            "cashes_in_time",
            min(c.more_now(), max(c.more_tricks, c.more_won_in(c.suit))),
            f"Take the {card} first: the {other} could give them a {c.trick_word} that they need never win.",
        )
    else:
        yield Difference(
            "forces_out_an_honour",
            max(c.more_won_in(c.suit), c.more_by_trumps() * c.is_trump),
            f"It takes a good card to beat the {card}, while the {other} would let them win cheaply.",
        )
    if len(c.held) <= 3:
        yield Difference(
            "unblocks",
            c.more_won_in(c.suit, ["partner"]) - abs(c.more_now()),
            f"Lead the {card} first, so that it will not get in the way of your partner's {c.suit}.",
        )


def _for_the_worse_card(c: Contrast) -> Differences:
    position, other = c.position, c.other.label
    gain = c.more_by_trumps() if c.is_trump else c.more_won_in(c.suit)
    if not position.is_master(c.other):
        yield Difference(
            "keeps_an_honour",
            max(gain, c.more_won_in(c.suit, ["you"])),
            f"Led now, the {other} may just lose to a better card, "
            f"so keep it to win a later round of {c.suit}.",
        )
    elif not position.is_master(c.card):
        yield Difference(
            "gives_up_a_round",
            max(gain, BY_THE_CARDS),
            f"Risk this round of {c.suit}, and keep the {other} to beat a good card or get the lead back.",
        )
    if not c.is_trump:
        yield Difference(
            "spares_a_ruffed_honour",
            c.after_other.takes_this_trick(THEM, by_ruffing=True) - 0.5,
            sentence_case(f"{c.one_of_them} is likely to ruff, so do not waste the {other} on it."),
        )
