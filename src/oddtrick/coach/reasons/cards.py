"""Chooses what to say for a card: a rule of thumb where that is the reason, or else what its lines show."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from oddtrick.bots.heuristics.phrases import sentence_case
from oddtrick.bots.heuristics.position import Position
from oddtrick.bots.medium import by_rule_of_thumb
from oddtrick.coach.games import COACHES
from oddtrick.coach.games.base import mean_tricks
from oddtrick.coach.reasons.contrast import Contrast, Differences
from oddtrick.coach.reasons.following import within_a_suit
from oddtrick.coach.reasons.leading import between_leads, signal
from oddtrick.coach.reasons.void import between_suits
from oddtrick.coach.topics import FIGURES, Why
from oddtrick.rules import Card
from oddtrick.rules.wording import counted

if TYPE_CHECKING:
    from oddtrick.bots.expert import ExpertBot

LEAST_DIFFERENCE = 0.06
"""The tricks that a difference must account for, which is about twice the noise in the lines."""
_CLOSE_IN_TRICKS, _CLOSE_IN_CHANCE = 0.04, 0.015
_SILENT_ON_THE_CARD = (
    "leads_from_length",
    "sets_up_a_suit",
    "leads_to_partner",
    "prepares_a_ruff",
    "returns_partners_suit",
)
"""These say why to lead a suit, and leave it to the convention card to say which card."""


def why_card(position: Position, card: Card, expert: "ExpertBot", rival: Card | None = None) -> Why:
    """Why to play a card and not `rival`. With none, it is set against the natural alternative."""
    view, groups = position.view, expert.glance(position.view)
    equals = next((group for group in groups if card in group), [card])
    usual = by_rule_of_thumb(position).move
    others = [rival] if rival else _alternatives(position, equals, usual, groups)
    fitting = rules_that_fit(position, card)
    if not others:
        return _for_equals(position, card, fitting)
    other = others[0]
    also_fit = {topic for topic, _ in rules_that_fit(position, other)}
    telling = [why for why in fitting if why.topic not in also_fit]
    if view.phase != "play":
        return next(iter(telling + fitting), None) or _forecasts(position, card, other, expert)
    if telling and _is_plain_saving(position, card, other):
        return telling[0]

    contrasts = (Contrast(position, card, each, expert.lines(view, [card, each])) for each in others)
    contrast = nearest = next(contrasts)
    if nearest.is_exact and not nearest.more_tricks:
        # Lines that come to the same cannot be the reason, but those of a card that fails can.
        found = next((biggest_difference(each) for each in contrasts if each.more_tricks), [])
    else:
        found = biggest_difference(contrast)
    closeness = None if rival else _closeness(nearest)
    # Where a club player agrees, their rule is the reason. But it does not say which suit to throw.
    is_by_the_book = usual in equals and (not position.led or position.can_follow or contrast.is_trump)
    reasons = [*telling, *found] if is_by_the_book and not rival else [*found, *telling]
    if is_by_the_book or closeness:
        reasons += fitting
    if not reasons:
        return _figures(
            position, other, contrast.after_card.tricks, contrast.after_other.tricks, contrast.is_exact
        )
    why = reasons[0]
    if why.topic in _SILENT_ON_THE_CARD and not position.is_master(card):
        why = why.adding(signal(position, card))
    return why.adding(COACHES[view.game].stakes(contrast) or _exact_gain(contrast) or closeness)


def rules_that_fit(position: Position, card: Card) -> list[Why]:
    topics = COACHES[position.view.game].topics(position)
    return [Why(topic, sentence) for topic, reason in topics if (sentence := reason(position, card))]


def differences(contrast: Contrast) -> Differences:
    if not contrast.suit or not contrast.other_suit:
        return iter(())
    if not contrast.position.led:
        return between_leads(contrast)
    return within_a_suit(contrast) if contrast.suit is contrast.other_suit else between_suits(contrast)


def biggest_difference(contrast: Contrast) -> list[Why]:
    """The one that accounts for most, or none if the lines bear none out."""
    found = sorted(differences(contrast), key=lambda difference: -difference.size)
    return [Why(topic, sentence) for topic, size, sentence in found[:1] if size >= LEAST_DIFFERENCE]


def _alternatives(
    position: Position, equals: Sequence[Card], usual: str, groups: Sequence[Sequence[Card]]
) -> list[Card]:
    """The other cards, the most natural first: a club player's, and then the best of another kind."""
    kind = _kind(position, equals[0])
    choices = ([card for card in group if card in position.cards] for group in groups)
    cards = [
        Card(usual) if usual in group else min(group, key=position.strength) for group in choices if group
    ]
    others = [card for card in cards if card not in equals]
    return sorted(others, key=lambda card: (card != usual, _kind(position, card) == kind))


def _kind(position: Position, card: Card) -> tuple[object, bool]:
    return position.ranking.suit_of(card), bool(position.led) and card in position.winners


def _is_plain_saving(position: Position, card: Card, other: Card) -> bool:
    """Whether the card does just what the other would do in this trick, and is the worse of the two."""
    if not position.led or _kind(position, card) != _kind(position, other):
        return False
    is_settled = card not in position.winners or not position.opponents_to_play
    return is_settled and position.strength(card) < position.strength(other)


def _for_equals(position: Position, card: Card, fitting: Sequence[Why]) -> Why:
    suit = position.ranking.suit_of(card)
    if position.view.phase != "play" and fitting:
        return fitting[0]
    return Why("equal_cards", f"Your {suit} are equals, with no card still out between them, so any will do.")


def _closeness(contrast: Contrast) -> str | None:
    if contrast.more_tricks > _CLOSE_IN_TRICKS or contrast.more_chance > _CLOSE_IN_CHANCE:
        return None
    label = contrast.other.label
    return (
        f"The {label} would do as well."
        if contrast.is_exact
        else f"It is close: the {label} does nearly as well."
    )


def _exact_gain(contrast: Contrast) -> str | None:
    if not contrast.is_exact or contrast.more_tricks <= 0:
        return None
    return (
        f"The {contrast.other.label} would cost {counted(round(contrast.more_tricks), contrast.trick_word)}."
    )


def _forecasts(position: Position, card: Card, other: Card, expert: "ExpertBot") -> Why:
    ours, theirs = (mean_tricks(position, expert.forecast(position.view, each)) for each in (card, other))
    return _figures(position, other, ours, theirs, is_exact=False)


def _figures(position: Position, other: Card, tricks: float, others: float, is_exact: bool) -> Why:
    word, who = position.trick_word, "you" if position.partner is None else "your side"
    if is_exact:
        result = f"with best play it brings you {counted(round(tricks), word)} in all"
        against = (
            f"against {others:.0f} for the {other.label}"
            if tricks != others
            else f"as does the {other.label}"
        )
        return Why(FIGURES, f"Every card is known now, and {result}, {against}.")
    if round(tricks, 1) <= round(others, 1):  # figures that the search overruled would only mislead
        text = (
            f"it is a close choice with the {other.label}: "
            f"{who} can expect about {tricks:.1f} {word}s either way."
        )
    else:
        text = (
            f"{who} can expect about {tricks:.1f} {word}s with it, "
            f"against {others:.1f} with the {other.label}."
        )
    return Why(FIGURES, sentence_case(text))
