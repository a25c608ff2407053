"""Rules of thumb for following to a trick, each after the reasons that it shares with the coach."""

from oddtrick.bots.heuristics.advice import Suggestion, card_reason, suggest
from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Card, Suit


def _is_partner_safe(position: Position) -> bool:
    """Whether partner is winning with a ruff, or with a card that no opponent to come can better."""
    top = position.top_card
    has_ruffed = position.ranking.suit_of(top) is not position.led
    return position.partner_is_winning and (
        has_ruffed or not position.better(top, position.opponents_to_play)
    )


@card_reason
def why_leave_it_to_partner(position: Position, card: Card, suit: Suit) -> str | None:
    if not position.partner_is_winning or card in position.winners or not position.is_worst_held(card):
        return None
    return f"Your partner's {position.top_card.label} is winning so far, so save your better cards."


def leave_it_to_partner(position: Position) -> Suggestion:
    if not _is_partner_safe(position):
        return None
    anyway = f"Your partner's {position.top_card.label} is winning, but this is the card you can best spare."
    return position.loser, why_leave_it_to_partner(position, position.loser) or anyway


def trust_partners_honour(position: Position) -> Suggestion:
    """A player who leads the second-best card of a suit often holds the best as well."""
    if not position.partner_is_winning or position.can_follow or position.partner is None:
        return None
    top = position.top_card
    if not position.better(top, position.others) == position.better(top, [position.partner]) == 1:
        return None
    return position.loser, f"Only one card of its suit can beat your partner's {top.label}, so let it run."


@card_reason
def why_cannot_win(position: Position, card: Card, suit: Suit) -> str | None:
    if position.winners or not position.is_worst_held(card):
        return None
    return (
        f"You cannot beat the {position.top_card.label}, so play your worst and keep better cards for later."
    )


def cannot_win(position: Position) -> Suggestion:
    return suggest(position, [position.loser], why_cannot_win)


@card_reason
def why_win_cheaply(position: Position, card: Card, suit: Suit) -> str | None:
    if position.opponents_to_play or position.partner_is_winning or position.winners[-1:] != [card]:
        return None
    if not position.can_follow:
        return f"You are void in {position.led} and play last, so ruff: the {card.label} is enough to win."
    if len(position.winners) == 1:
        return f"You play last, and only the {card.label} takes this {position.trick_word}."
    return f"You play last, and the {card.label} is enough to win, so keep your better cards."


def win_cheaply(position: Position) -> Suggestion:
    return suggest(position, position.winners, why_win_cheaply)


def keep_the_last_trump(position: Position) -> Suggestion:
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


def _safe_from_overruff(position: Position) -> list[Card]:
    """The winners that no opponent to come can beat, if one of them is known to be waiting to trump."""
    behind = position.opponents_to_play
    is_threatened = position.may_ruff(position.led, behind)
    return [card for card in position.winners if is_threatened and not position.better(card, behind)]


@card_reason
def why_ruff(position: Position, card: Card, suit: Suit) -> str | None:
    if position.can_follow or card not in position.winners or _is_partner_safe(position):
        return None
    if card in _safe_from_overruff(position):
        return f"An opponent after you is also out of {position.led}, but cannot beat this trump."
    if position.top_card in position.view.trick[1:] and position.ranking.suit_of(position.top_card) is suit:
        return (
            f"You are void in {position.led} too, and your {card.label} beats the {position.top_card.label}."
        )
    return f"You are void in {position.led}, so ruff: as a trump, the {card.label} beats any of them."


def ruff(position: Position) -> Suggestion:
    return suggest(position, (_safe_from_overruff(position) or position.winners)[-1:], why_ruff)


def duck_under_a_ruff(position: Position) -> Suggestion:
    if not position.may_ruff(position.led, position.opponents_to_play):
        return None
    card = position.loser if position.partner_is_winning else position.winners[-1]
    return card, f"An opponent after you is out of {position.led} and may trump, so spend little."


@card_reason
def why_take_it_with_a_master(position: Position, card: Card, suit: Suit) -> str | None:
    behind = position.opponents_to_play
    if not behind or suit is not position.led or card not in position.winners:
        return None
    if position.better(card, behind):
        return None
    return (
        f"No opponent after you has {suit} to beat the {card.label}, so take the {position.trick_word} now."
    )


def take_it_with_a_master(position: Position) -> Suggestion:
    return suggest(position, reversed(position.winners), why_take_it_with_a_master)


@card_reason
def why_third_hand_high(position: Position, card: Card, suit: Suit) -> str | None:
    if not position.follows_next_to_last or card not in position.winners:
        return None
    behind = position.opponents_to_play
    above = position.better(card, behind)
    if above > position.better(position.cards[0], behind):
        return None
    if position.partner_is_winning and above == position.better(position.top_card, behind):
        return None
    return f"Only an opponent plays after you, so try the {card.label}: it wins, or costs them a better card."


def third_hand_high(position: Position) -> Suggestion:
    if not position.follows_next_to_last:
        return None
    low = position.loser, f"Your best card would do no more than your partner's {position.top_card.label}."
    return suggest(position, reversed(position.winners), why_third_hand_high) or low


def cover_an_honour(position: Position) -> Suggestion:
    card = position.winners[-1]
    if position.better(position.top_card, position.others) > 1 or position.strength(position.top_card) < 10:
        return None
    return card, f"Cover the {position.top_card.label}, so that it does not win for nothing."


@card_reason
def why_second_hand_low(position: Position, card: Card, suit: Suit) -> str | None:
    if position.partner is None or len(position.view.trick) != 1 or suit is not position.led:
        return None
    sentence = "Your partner plays last and may win this cheaply, so keep your better cards for later."
    return sentence if position.is_worst_held(card) else None


def second_hand_low(position: Position) -> Suggestion:
    return suggest(position, [position.loser], why_second_hand_low)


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
"""The rules in order of precedence. Each counts on those before it having had nothing to say."""
