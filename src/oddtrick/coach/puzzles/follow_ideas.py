"""The ideas behind a right card to a trick that another has led, and two that serve a lead as well."""

from oddtrick.coach.puzzles.contrast import Contrast
from oddtrick.coach.puzzles.ending import PLAYER
from oddtrick.rules import Card


def finesse(lines: Contrast) -> str | None:
    card, over = lines.right, lines.over(lines.right)
    if lines.good.first.best is not card or lines.good.first.is_ruffed or not over:
        return None
    if len(lines.start.trick) + 1 < len(lines.start.hands) and lines.outranks(lines.wrong, over[-1]):
        return (
            f"{lines.owner(over[-1])}, with the {over[-1].label}, had already played, "
            f"so your {card.label} was enough, and you kept the {lines.wrong.label}."
        )
    return None


def duck(lines: Contrast) -> str | None:
    if not lines.outranks(lines.wrong, lines.right) or lines.bad.first.best is not lines.wrong:
        return None
    first = lines.good.first
    if lines.start.rules.winning_card((*lines.start.trick, lines.right)) is lines.right:
        return None
    who = lines.owner(first.best)
    return f"You let {who} win the first {lines.word}, and kept your {lines.wrong.label} for later."


def keep_trump(lines: Contrast) -> str | None:
    if not _ruffs(lines, lines.wrong) or lines.is_trump(lines.right):
        return None
    if lines.good.first.is_won:
        return f"You left the {lines.word} to partner, threw the {lines.right.label}, and saved your trump."
    return f"You threw the {lines.right.label} and saved your trump, which is worth more later."


def ruff(lines: Contrast) -> str | None:
    card, first = lines.right, lines.good.first
    if not _ruffs(lines, card):
        return None
    if not lines.is_trump(lines.wrong) and first.best is card and not lines.bad.first.is_won:
        return f"You trumped with the {card.label} while you had the chance."
    if lines.outranks(lines.wrong, card):
        is_needed = lines.good.wins(lines.wrong) and not lines.good.round_of(lines.wrong).is_ruffed
        kept = f"You trumped with the {card.label}, and kept the {lines.wrong.label} to beat their trumps."
        return kept if is_needed else None
    if not lines.outranks(card, lines.wrong):
        return None
    if first.best is card and not lines.bad.first.is_won:
        return f"You trumped with the {card.label}, which was too good to be overruffed."
    if not first.is_won and lines.outranks(first.best, card) and any(map(lines.is_trump, lines.gained)):
        return f"You trumped with the {card.label}, so it took {lines.named(first.best)} to beat it."
    return None


def overtake(lines: Contrast) -> str | None:
    first, second = lines.good.rounds[:2]
    if first.best is lines.right and lines.is_partners(lines.bad.first.best) and second.is_won:
        return f"You took a {lines.word} that partner could win, because the next lead had to be yours."
    return None


def step_up(lines: Contrast) -> str | None:
    card, first = lines.right, lines.good.first
    if not lines.outranks(card, lines.wrong) or lines.suit(card) is not first.suit or lines.bad.first.is_won:
        return None
    if first.best is card:
        return f"You played the {card.label} at once, to win the {lines.word} and the lead."
    forced = first.best
    if lines.outranks(forced, card) and forced not in lines.bad.first.cards and not first.is_won:
        return f"Your {card.label} forced out {lines.named(forced)}, so they could not win cheaply."
    return None


def discard(lines: Contrast) -> str | None:
    right, wrong, suit = lines.right, lines.wrong, lines.suit(lines.wrong)
    if any(
        lines.suit(card) in (lines.good.first.suit, None) or lines.is_trump(card) for card in (right, wrong)
    ):
        return None
    thrown, kept = f"You could spare the {right.label}", lines.good.round_of(wrong)
    if lines.good.wins(wrong):
        return f"{thrown}, and you kept the {wrong.label} to win with."
    if kept.cards[0] is wrong and lines.is_partners(kept.best):
        return f"{thrown}. You need the {wrong.label} to give partner the lead."
    for card in lines.gained:
        is_later = lines.good.round_of(card).number > kept.number
        if lines.holder(card) == PLAYER and lines.suit(card) is suit is kept.suit and is_later:
            return f"{thrown}. You need the {wrong.label} to protect your {card.label}."
    for card in lines.conceded:
        if lines.suit(card) is suit and lines.outranks(wrong, card):
            return f"{thrown}. You need the {wrong.label} to guard {suit}."
    return None


def unblock(lines: Contrast) -> str | None:
    if not lines.outranks(lines.right, lines.wrong):
        return None
    later = lines.good.round_of(lines.wrong)
    if later.suit is not lines.suit(lines.wrong) or not lines.bad.wins(lines.right):
        return None
    is_freed = any(lines.is_partners(card) and lines.suit(card) is later.suit for card in lines.gained)
    if lines.is_partners(later.best) and is_freed:
        return (
            f"You got your {lines.right.label} out of the way, "
            f"so {lines.named(later.best)} can win and keep the lead."
        )
    return None


def make_a_void(lines: Contrast) -> str | None:
    suit = lines.suit(lines.right)
    for card in lines.gained:
        trick, seat = lines.good.round_of(card), lines.holder(card)
        held = [each for each in lines.start.hands[seat] if lines.suit(each) is suit]
        if trick.is_ruffed and trick.suit is suit and len(held) == 1 and held[0] in lines.good.first.cards:
            who = "you have" if seat == PLAYER else "partner has"
            return f"With the {held[0].label} gone, {who} no {suit}, and can trump one with the {card.label}."
    return None


def _ruffs(lines: Contrast, card: Card) -> bool:
    return lines.is_trump(card) and lines.good.first.suit is not lines.suit(card)
