"""What can make one card better than another for a player who cannot follow suit."""

from oddtrick.bots.heuristics.conventions import discard_convention
from oddtrick.bots.heuristics.phrases import in_words
from oddtrick.coach.reasons.contrast import BY_THE_CARDS, THEM, Contrast, Difference, Differences


def between_suits(contrast: Contrast) -> Differences:
    if contrast.is_trump:
        return _for_ruffing(contrast)
    return _against_ruffing(contrast) if contrast.other_is_trump else _between_discards(contrast)


def _for_ruffing(c: Contrast) -> Differences:
    position = c.position
    if c.card not in position.winners:
        return
    if not position.partner_is_winning:
        yield Difference(
            "ruffs_for_the_trick",
            c.more_now(),
            f"Ruff with the {c.card.label}: "
            f"throwing the {c.other.label} would let them win this {c.trick_word}.",
        )
    elif c.more_now() > BY_THE_CARDS:
        aim = "make it harder" if position.better(c.card, position.opponents_to_play) else "make sure"
        yield Difference(
            "protects_the_trick",
            c.more_now(),
            f"The last player may beat your partner's {position.top_card.label}, so ruff to {aim}.",
        )
    elif c.has_other_winners:
        yield Difference(
            "overtakes",
            max(c.more_tricks, BY_THE_CARDS),
            f"Ruff your partner's {position.top_card.label} to get the lead, since you have winners to play.",
        )


def _against_ruffing(c: Contrast) -> Differences:
    position, other = c.position, c.other.label
    if position.partner_is_winning:
        yield Difference(
            "trusts_partner",
            c.after_card.takes_this_trick(["partner"]) - 0.3,
            f"Your partner's {position.top_card.label} should win, so save your trump and throw a loser.",
        )
    elif c.other not in position.winners:
        yield Difference(
            "saves_a_card", 1, f"The {other} cannot beat the {position.top_card.label}, so keep your trump."
        )
    else:
        yield Difference(
            "trusts_partner",
            c.after_card.takes_this_trick(["partner"]) - 0.3,
            "Your partner is still to play and may well win this, so save your trump and throw a loser.",
        )
        yield Difference(
            "avoids_an_overruff",
            c.after_other.takes_this_trick(THEM) - 0.25,
            f"An opponent after you may be out of {position.led} too and overruff, so throw a loser instead.",
        )
    kept = "will win later anyway" if position.is_master(c.other) else f"can win a later {c.trick_word}"
    yield Difference(
        "keeps_trumps",
        max(c.more_won_in(position.trump), BY_THE_CARDS) / 2 + BY_THE_CARDS / 2,
        f"The {other} {kept}, so use this chance to get rid of the {c.card.label}.",
    )


def _between_discards(c: Contrast) -> Differences:
    position, card, other, kept = c.position, c.card.label, c.other.label, c.other_held
    holds = max(c.more_won_in(c.other_suit), -c.more_won_in(c.other_suit, THEM))
    if c.is_winner(c.other) and not c.is_winner(c.card):
        yield Difference(
            "keeps_a_winner",
            max(holds, BY_THE_CARDS),
            f"Throw the {card}, and keep the {other}, which is a winner if {c.other_suit} are led.",
        )
    elif 0 < position.better(kept[0], position.opponents) == len(kept) - 1 <= 3 and c.other is not kept[0]:
        yield Difference(
            "keeps_a_guard",
            max(holds, BY_THE_CARDS),
            f"Throw the {card}, and keep the {other}: "
            f"it guards your {kept[0].label} until the better {c.other_suit} have gone.",
        )
    elif len(kept) >= 3 and c.more_won_in(c.other_suit, ["you"]) > 0:
        yield Difference(
            "keeps_length",
            holds,
            f"Throw the {card}, and keep your {in_words(len(kept), str(c.other_suit))}, "
            "which may win when the others run out.",
        )
    else:
        yield Difference(
            "keeps_a_chance",
            c.more_won_in(c.other_suit, ["you"]),
            f"Throw the {card}, since your {c.other_suit} have more chance of winning a {c.trick_word}.",
        )
    if position.trumps and len(c.held) <= 2:
        result = "you have none" if len(c.held) == 1 else "you are one card nearer to having none"
        yield Difference(
            "prepares_a_ruff",
            c.more_ruffs(c.suit, ["you"]),
            f"Throw from {c.suit}: then {result}, and can ruff the suit.",
        )
    line = discard_convention(position.view)
    if line and c.card in line.cards:
        yield Difference(
            "signals_a_weak_suit",
            BY_THE_CARDS,
            f"You have no winner in {c.suit}, "
            "and throwing that suit first tells your partner not to lead it.",
        )
    spare, risk = (position.better(each, position.opponents) for each in (c.card, c.other))
    if spare >= max(risk, len(c.held)) and position.is_worst_held(c.card):
        yield Difference(
            "throws_a_loser",
            0.9 * BY_THE_CARDS,  # it is the vaguest, so any other comes first
            f"The {card} is unlikely ever to win, "
            f"with {in_words(spare, str(c.suit))} still out that beat it, so throw it.",
        )
