"""The ideas behind a right lead. Each gives its sentence only if the two lines show the idea at work."""

from oddtrick.coach.puzzles.contrast import Contrast, Line, Round
from oddtrick.coach.puzzles.ending import PLAYER
from oddtrick.rules import Suit

_LEFT = 1


def draw_trumps(lines: Contrast) -> str | None:
    if not lines.is_trump(lines.right):
        return None
    for trump in lines.conceded:
        drawn = lines.good.round_of(trump)
        if not lines.is_trump(drawn.cards[0]) or not lines.is_ours(drawn.cards[0]):
            continue
        if lines.bad.round_of(trump).is_ruffed:
            return f"You led trumps to draw {lines.named(trump)} before it could trump anything."
        if lines.is_trump(trump) and drawn.best is lines.right:
            return f"Your {lines.right.label} drew {lines.named(trump)}, which would have won later."
    return None


def give_a_ruff(lines: Contrast) -> str | None:
    first = lines.good.first
    if not (first.is_won and first.is_ruffed and any(map(lines.is_trump, lines.gained))):
        return None
    ruff = f"Partner had no {first.suit}, so you led one for the {first.best.label} to trump"
    after = lines.good.rounds[1]
    if after.is_ruffed and lines.holder(after.best) == PLAYER:
        return f"{ruff}. Then you trump {after.suit} in turn."
    return f"{ruff}."


def finesse(lines: Contrast) -> str | None:
    led, first = lines.right, lines.good.first
    partners = [card for hand in lines.start.hands for card in hand if lines.is_partners(card)]
    for card in lines.gained if lines.over(led) else ():
        over = lines.over(card)
        if lines.suit(card) is not first.suit or {*map(lines.holder, over)} != {_LEFT}:
            continue
        is_led_towards = card in partners and any(lines.outranks(card, each) for each in lines.over(led))
        is_covered = first.is_won and any(lines.outranks(each, over[0]) for each in partners)
        is_tested = card is first.best or not set(over).isdisjoint(first.cards)
        if is_tested and (is_covered or is_led_towards or (card is first.best and card in partners)):
            return (
                f"You made {lines.owner(over[-1])}, with the {over[-1].label}, play before partner. "
                f"That lets {lines.named(card)} win."
            )
    return None


def throw_in(lines: Contrast) -> str | None:
    if lines.good.first.is_won:
        return None
    for card in lines.gained:
        suit = lines.suit(card)
        if lines.good.round_of(card).is_ruffed or not lines.over(card):
            continue
        theirs, ours = _opening(lines.good, suit, since=1), _opening(lines.bad, suit)
        if theirs and ours and not lines.is_ours(theirs.cards[0]) and lines.is_ours(ours.cards[0]):
            return f"You gave up the lead on purpose. When they lead {suit}, {lines.named(card)} can win."
    return None


def force(lines: Contrast) -> str | None:
    first = lines.good.first
    if first.is_won or not first.is_ruffed:
        return None
    is_forced_anyway = lines.bad.first.is_ruffed and not lines.bad.first.is_won
    for card in filter(lines.is_trump, lines.gained):
        if lines.outranks(first.best, card) or not is_forced_anyway:
            forced = f"{lines.owner(first.best)} trump with the {first.best.label}"
            return f"You made {forced}, so {lines.named(card)} wins later."
    return None


def set_up(lines: Contrast) -> str | None:
    first = lines.good.first
    for card in lines.gained:
        won, over = lines.good.round_of(card), lines.over(card)
        fallen = [each for each in over if each in first.cards]
        is_cleared = all(lines.good.round_of(each).number < won.number for each in over)
        if lines.suit(card) is first.suit and fallen and is_cleared and not lines.is_trump(card):
            return f"Your lead forced out {lines.named(fallen[0])}, to make {lines.named(card)} a winner."
    return None


def squeeze(lines: Contrast) -> str | None:
    first = lines.good.first
    for card in lines.gained if first.best is lines.right else ():
        over, suit = lines.over(card), lines.suit(card)
        thrown = [each for each in first.cards if lines.suit(each) is suit and not lines.is_ours(each)]
        is_cleared = all(lines.good.round_of(each).number < lines.good.round_of(card).number for each in over)
        if suit is first.suit or lines.is_trump(card) or not (thrown and over and is_cleared):
            continue
        if lines.holder(thrown[0]) in map(lines.holder, over):
            return (
                f"{lines.owner(thrown[0])} had no card to spare on your {lines.right.label}. "
                f"Once the {thrown[0].label} is thrown, {lines.named(card)} can win."
            )
    return None


def entry(lines: Contrast) -> str | None:
    first, second = lines.good.rounds[:2]
    if not lines.is_partners(first.best) or second.best not in lines.gained:
        return None
    if second.is_ruffed:
        purpose = f"to lead {second.suit} for you to trump"
    elif lines.is_partners(second.best):
        purpose = f"to win with the {second.best.label}"
    else:
        purpose = f"to lead {second.suit} towards your {second.best.label}"
    return f"The {lines.right.label} gave partner the lead, {purpose}."


def cash(lines: Contrast) -> str | None:
    card = lines.right
    if lines.good.first.best is not card or lines.over(card) or lines.is_trump(card):
        return None
    if any(lines.suit(each) is lines.suit(card) and not lines.over(each) for each in lines.gained):
        return f"The {card.label} was a winner, and it had to be taken first."
    return None


def strip(lines: Contrast) -> str | None:
    """A winner is taken first so that an opponent, once on lead, has no safe card to get off it with."""
    first = lines.good.first
    if first.best is not lines.right or lines.is_trump(lines.right):
        return None
    for card in filter(lines.over, lines.gained):
        opening = _opening(lines.good, lines.suit(card), since=1)
        if not opening or lines.is_ours(opening.cards[0]):
            continue
        (safe,) = (each for each in first.cards if lines.holder(each) == opening.leader)
        if lines.suit(safe) is first.suit and lines.bad.round_of(safe).cards[0] is safe:
            return (
                f"Your {lines.right.label} took {lines.owner(safe)}'s safe lead, the {safe.label}. "
                f"When they lead {opening.suit}, {lines.named(card)} can win."
            )
    return None


def _opening(line: Line, suit: Suit | None, since: int = 0) -> Round | None:
    return next((each for each in line.rounds[since:] if each.suit is suit), None)
