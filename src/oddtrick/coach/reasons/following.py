"""What can make one card better than another in following suit, or one trump better in ruffing."""

from oddtrick.coach.reasons.contrast import BY_THE_CARDS, THEM, Contrast, Difference, Differences


def within_a_suit(contrast: Contrast) -> Differences:
    winners = contrast.position.winners
    if contrast.is_stronger:
        return _for_playing_up(contrast) if contrast.card in winners else _for_dropping_an_honour(contrast)
    if contrast.card in winners:
        return _for_the_cheaper_winner(contrast)
    return _for_ducking(contrast) if contrast.other in winners else _for_the_cheaper_loser(contrast)


def _gain_in_the_suit(c: Contrast) -> float:
    if c.is_trump:
        return c.more_by_trumps()
    return max(c.more_won_in(c.suit), -c.more_won_in(c.suit, THEM))


def _for_playing_up(c: Contrast) -> Differences:
    position, card, top = c.position, c.card.label, c.position.top_card
    behind = position.opponents_to_play
    if not position.can_follow and behind and c.other in position.winners:
        yield Difference(
            "avoids_an_overruff",
            max(c.more_now(), BY_THE_CARDS),
            f"An opponent after you may be out of {position.led} too, "
            f"and could overruff the {c.other.label}.",
        )
    elif (
        position.partner_is_winning
        and behind
        and position.better(top, behind) > position.better(c.card, behind)
    ):
        yield Difference(
            "protects_the_trick",
            max(c.more_now(), BY_THE_CARDS),
            f"The last player may beat your partner's {top.label} cheaply, "
            f"so make it harder with the {card}.",
        )
    elif position.partner_is_winning:
        if c.other not in position.winners and c.has_other_winners:
            yield Difference(
                "overtakes",
                max(c.more_tricks, BY_THE_CARDS),
                f"Beat your partner's {top.label} to get the lead, since you have more winners to play.",
            )
    elif not behind or not position.better(c.card, behind):
        yield Difference(
            "takes_it_now",
            c.more_now(),
            f"Take this {c.trick_word} with the {card} while you can: the {c.other.label} may give it away.",
        )
    elif c.other not in position.winners and position.better(top, position.others) <= 2 and top.suit:
        yield Difference(
            "covers_an_honour",
            max(_gain_in_the_suit(c), BY_THE_CARDS),
            f"Cover the {top.label}: if they beat your {card} too, "
            f"this {c.trick_word} costs them two good cards.",
        )
    else:
        yield Difference(
            "forces_out_an_honour",
            max(c.more_now(), _gain_in_the_suit(c)),
            f"The {card} wins or forces out a better card, "
            f"while the {c.other.label} may let them win cheaply.",
        )
    if (not behind and c.other in position.winners) or position.partner_is_winning:
        yield from _for_dropping_an_honour(c)


def _for_dropping_an_honour(c: Contrast) -> Differences:
    yield Difference(
        "unblocks",
        c.more_won_in(c.suit, ["partner"]),
        f"Play the {c.card.label} now, so that it will not get in the way of your partner's {c.suit} later.",
    )
    if c.position.partner is None:
        yield Difference(
            "keeps_an_exit",
            c.more_tricks,
            f"Keep the {c.other.label} to lose the lead with later, "
            "so that they must lead into your other suits.",
        )


def _for_the_cheaper_winner(c: Contrast) -> Differences:
    position, card, other = c.position, c.card.label, c.other.label
    behind = position.opponents_to_play
    risks = position.better(c.card, behind) - position.better(c.other, behind)
    if not position.can_follow:
        yield Difference(
            "ruffs_cheaply",
            max(c.more_by_trumps(), BY_THE_CARDS),
            f"The {card} should be enough for this ruff, and the {other} can win another {c.trick_word}.",
        )
    elif not risks:
        yield Difference(
            "wins_cheaply",
            BY_THE_CARDS,
            f"The {card} does as much here as the {other}, so keep the better card for later.",
        )
    elif risks <= 2 and not position.better(c.other, behind):
        missing = "the card between them is" if risks == 1 else "a card between them is"
        yield Difference(
            "finesses",
            max(_gain_in_the_suit(c), BY_THE_CARDS),
            f"Finesse: try the {card} and keep the {other}, since both can win unless {missing} after you.",
        )
    else:
        yield Difference(
            "keeps_an_honour",
            max(_gain_in_the_suit(c), c.more_won_in(c.suit, ["you"])),
            f"The {card} may win or force out a good card, and that keeps your {other} for a later round.",
        )


def _for_ducking(c: Contrast) -> Differences:
    position, other = c.position, c.other.label
    behind = position.opponents_to_play
    if not c.is_trump:
        yield Difference(
            "spares_a_ruffed_honour",
            c.after_other.takes_this_trick(THEM, by_ruffing=True) - 0.3,
            f"An opponent after you is likely to ruff, so do not waste the {other}.",
        )
    if position.partner_is_winning:
        return
    if position.better(c.other, behind):
        yield Difference(
            "keeps_an_honour",
            max(_gain_in_the_suit(c), c.more_won_in(c.suit, ["you"]), BY_THE_CARDS),
            f"An opponent after you may well beat the {other}, so keep it for a later round of {c.suit}.",
        )
    elif position.is_master(c.other):
        yield Difference(
            "holds_up",
            max(_gain_in_the_suit(c), BY_THE_CARDS),
            f"Duck, and keep the {other}: "
            f"it can beat a better card of theirs later, and stop their {c.suit}.",
        )
    for suit, cards in position.side_suits.items():
        if suit is not c.suit and len(cards) > 1 and (honour := c.exposed_honour(suit)) and not behind:
            yield Difference(
                "leaves_them_on_lead",
                c.more_won_in(suit, ["you"]),
                "Let them win this and lead next: "
                f"your {honour.label} wins more often when you play after them.",
            )


def _for_the_cheaper_loser(c: Contrast) -> Differences:
    yield Difference(
        "saves_a_card",
        BY_THE_CARDS,
        f"Neither card can win this {c.trick_word}, so keep the {c.other.label}, which may win a later one.",
    )
