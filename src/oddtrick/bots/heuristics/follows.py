"""Rules of thumb for playing to a trick that someone else has led. `FOLLOWS` gives their order."""

from oddtrick.bots.heuristics.advice import Tip
from oddtrick.bots.heuristics.position import Position


def leave_it_to_partner(position: Position) -> Tip:
    if not position.partner_is_winning:
        return None
    top, behind = position.top_card, position.opponents_to_play
    has_ruffed = position.ranking.suit_of(top) is not position.led
    if position.better(top, behind) and not has_ruffed:
        return None
    card = position.loser
    if card in position.winners:
        return card, f"Your partner's {top.label} is winning, but this is the card you can best spare."
    return card, f"Your partner's {top.label} is winning, so save your better cards."


def trust_partners_honour(position: Position) -> Tip:
    """A player who leads the second-best card of a suit often holds the best as well."""
    if not position.partner_is_winning or position.can_follow or position.partner is None:
        return None
    top = position.top_card
    if not position.better(top, position.others) == position.better(top, [position.partner]) == 1:
        return None
    return position.loser, f"Only one card of its suit can beat your partner's {top.label}, so let it run."


def cannot_win(position: Position) -> Tip:
    if position.winners:
        return None
    return position.loser, f"You cannot beat the {position.top_card.label}, so play what you can best spare."


def win_cheaply(position: Position) -> Tip:
    if position.opponents_to_play:
        return None
    card = position.winners[-1]
    return card, f"The {card.label} is the least card that takes this {position.trick_word}."


def keep_the_last_trump(position: Position) -> Tip:
    trumps, behind = position.trumps, position.opponents_to_play
    if position.can_follow or len(trumps) != 1 or position.loser in trumps:
        return None
    if not position.may_ruff(position.led, behind):
        return None
    if position.better(trumps[0], behind) < len(position.out(position.trump, behind)):
        return None
    return (
        position.loser,
        f"An opponent after you is out of {position.led}, and any trump of theirs beats yours.",
    )


def ruff(position: Position) -> Tip:
    if position.can_follow:
        return None
    trumps, behind = position.winners, position.opponents_to_play
    if position.may_ruff(position.led, behind) and not position.better(trumps[0], behind):
        card = position.cheapest_equal(trumps, behind)
        return card, f"An opponent after you is also out of {position.led}, but cannot beat this trump."
    return trumps[-1], f"You are out of {position.led}, so trump as cheaply as you can."


def duck_under_a_ruff(position: Position) -> Tip:
    if not position.may_ruff(position.led, position.opponents_to_play):
        return None
    card = position.loser if position.partner_is_winning else position.winners[-1]
    return card, f"An opponent after you is out of {position.led} and may trump, so spend little."


def take_it_with_a_master(position: Position) -> Tip:
    behind = position.opponents_to_play
    if position.better(position.winners[0], behind):
        return None
    card = position.cheapest_equal(position.winners, behind)
    return card, f"No opponent after you can hold a better card in {position.led} than the {card.label}."


def third_hand_high(position: Position) -> Tip:
    """Also the middle player of three, who has no partner to wait for."""
    behind = position.opponents_to_play
    if position.partner is not None and len(position.view.trick) == 1:
        return None
    card, top = position.cheapest_equal(position.winners, behind), position.top_card
    if position.partner_is_winning and position.better(card, behind) == position.better(top, behind):
        return position.loser, f"Your best card would do no more than your partner's {top.label}."
    return card, "Only an opponent plays after you, so make them pay to win."


def cover_an_honour(position: Position) -> Tip:
    card = position.winners[-1]
    if position.better(position.top_card, position.others) > 1 or position.strength(position.top_card) < 10:
        return None
    return card, f"Cover the {position.top_card.label}, so that it does not win for nothing."


def second_hand_low(position: Position) -> Tip:
    return position.loser, "Your partner plays last, so keep your better cards."


FOLLOWS = (
    leave_it_to_partner,
    trust_partners_honour,
    cannot_win,
    win_cheaply,
    keep_the_last_trump,
    ruff,
    duck_under_a_ruff,
    take_it_with_a_master,
    third_hand_high,
    cover_an_honour,
    second_hand_low,
)
"""Each counts on those before it having had nothing to say."""
