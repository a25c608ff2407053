"""The reason in the cards for a bid or a pass."""

from oddtrick.bots.games.bid.auction import estimate_bids
from oddtrick.bots.games.bid.promises import is_last_chance, is_over_partner, may_shut_out, wins_the_game
from oddtrick.bots.games.bid.valuation import Plan, plans
from oddtrick.bots.heuristics.phrases import in_words, labels, sentence_case
from oddtrick.bots.heuristics.position import Position
from oddtrick.coach.games.bid.strengths import describe, jokers, partners_bid, plan_for, top_cards, way
from oddtrick.coach.topics import Why
from oddtrick.rules import Bid, Card, Move
from oddtrick.rules.games.bid import BidDetails
from oddtrick.rules.games.bid.auction import standing_bid
from oddtrick.rules.moves import ACE, HIGH, KING, LOW, PASS
from oddtrick.rules.tricks import BOOK


def _standing(position: Position) -> Bid | None:
    return standing_bid(position.view.details_as(BidDetails).calls)[1]


def _falls_short(plan: Plan, bid: Bid) -> bool:
    return round(plan.books) < BOOK + bid.level


def _too_much(position: Position, bid: Bid) -> str | None:
    """Sets what a bid needs beside what the hand has for it, if that is less."""
    plan = plan_for(position, bid)
    if not _falls_short(plan, bid):
        return None
    need = f"your side would need {BOOK + bid.level} books for {bid.label}"
    return f"{need}, and can expect about {plan.books:.0f} from {describe(position, plan)}"


def why_bid(position: Position, bid: Bid, rival: Move | None) -> Why:
    view, plan = position.view, plan_for(position, bid)
    if isinstance(rival, Bid) and (against := _against_another_bid(position, bid, rival)):
        return against
    then = (
        f"bid {bid.kind} and name {plan.trump}"
        if plan.trump
        else f"bid no-trump and play it {plan.direction}"
    )
    cards = f"{sentence_case(describe(position, plan))}: {then}."
    if PASS not in view.legal_moves:
        return Why("stuck_dealer", f"The others passed, so the dealer must bid. {cards}")
    if is_last_chance(view) and _falls_short(plan, bid):
        stake = (
            "Their bid would win the game"
            if view.rules["hands"] is None
            else "You are behind in the last hand"
        )
        return Why("saves_the_game", f"{stake}, so even a long shot is better than passing. {cards}")
    return Why("bids_a_suit" if plan.trump else "bids_no_trump", cards).adding(
        _why_this_level(position, bid, plan)
    )


def _why_this_level(position: Position, bid: Bid, plan: Plan) -> str | None:
    view, standing, partners = position.view, _standing(position), partners_bid(position)
    if standing and is_over_partner(view):
        if may_shut_out(view):
            return f"Raising your partner's {standing.label} makes it harder for the dealer to take the bid."
        return f"That promises more than your partner's {standing.label}."
    if jump := _why_jump(position, bid, plan):
        return jump
    if partners and partners.kind == plan.direction:
        return f"Your partner bid {partners.kind} too, so their cards should help."
    if standing and bid.is_no_trump and standing.level == bid.level:
        return f"No-trump beats their {standing.label} with no extra book."
    if standing and _falls_short(plan, bid):
        return f"It is worth a risk to stop them scoring with {standing.label}."
    if not standing and plan.trump and bid.level == view.rules["min_bid"]:
        return "The lowest bid risks little, and tells your partner which way your cards lean."
    return None


def _why_jump(position: Position, bid: Bid, plan: Plan) -> str | None:
    """Why to bid more than the auction demands."""
    view = position.view
    skipped = [move for move in view.legal_moves if isinstance(move, Bid) and move.level < bid.level]
    if not any(each.kind == bid.kind for each in skipped):
        return None
    opening = f"Bidding {bid.level}{' is a risk, but it' * _falls_short(plan, bid)}"
    if not view.rules["overtricks"]:
        return f"{opening} scores more."
    if view.seat == view.dealer:
        return None
    if threat := next(
        (each for each in skipped[1:] if wins_the_game(view, position.opponents[0], each)), None
    ):
        return f"{opening} shuts out {threat.label}, which could win them the game."
    return f"{opening} makes it harder to outbid you."


def _against_another_bid(position: Position, bid: Bid, rival: Bid) -> Why | None:
    plan, rivals = plan_for(position, bid), plan_for(position, rival)
    if rival.level > bid.level and (too_much := _too_much(position, rival)):
        return Why("bids_within_reach", f"{sentence_case(too_much)}.")
    if rival.kind != bid.kind and plan.books > rivals.books:
        where = "in no-trump" if rival.is_no_trump else way(rival.kind)
        suits = f"{plan.trump} as trumps, {way(plan.direction)}" if plan.trump else "no-trump"
        return Why(
            "bids_the_right_way",
            f"You have {describe(position, plan)}, so the hand is better with {suits}, than {where}.",
        )
    if rival.level > bid.level:
        return Why(
            "bids_within_reach",
            f"With {describe(position, plan)}, {bid.label} is high enough, "
            "and leaves more room for bad luck.",
        )
    return None


def why_pass(position: Position, rival: Move | None) -> Why:
    standing, estimates = _standing(position), estimate_bids(position, plans(position))
    if not estimates:
        return Why("no_higher_bid", "No bid is left that could beat it.")
    bid = rival if isinstance(rival, Bid) else max(estimates, key=lambda estimate: estimate.chance).bid
    too_much = _too_much(position, bid)
    if rival and too_much:
        return Why("too_weak_to_bid", f"{sentence_case(too_much)}.")
    if standing and is_over_partner(position.view):
        if helpers := _useful_cards(position, standing):
            return Why(
                "leaves_partners_bid",
                f"Your partner's {standing.label} is the best bid, "
                f"and your {labels(helpers)} will help them to make it.",
            )
        mine = too_much or f"it is not worth going higher on {describe(position, plan_for(position, bid))}"
        return Why("leaves_partners_bid", f"Leave the bid with your partner: {mine}.")
    if too_much:
        return Why("too_weak_to_bid", f"{sentence_case(too_much)}.")
    if standing:
        return _why_defend(position, standing, bid)
    return _why_wait(position, bid)


def _useful_cards(position: Position, bid: Bid) -> list[Card]:
    """The hand's likeliest winners in someone else's contract."""
    if bid.is_no_trump:
        return [card for card in top_cards(position, HIGH, down_to=ACE) if card in top_cards(position, LOW)][
            :3
        ]
    return [*jokers(position), *top_cards(position, bid.kind, down_to=KING)][:3]


def _why_defend(position: Position, standing: Bid, bid: Bid) -> Why:
    if winners := _useful_cards(position, standing):
        return Why(
            "defends",
            f"Your {labels(winners)} can help to set their {standing.label}, "
            "so defend, and risk no set of your own.",
        )
    cards = describe(position, plan_for(position, bid))
    return Why(
        "too_weak_to_bid",
        f"Outbidding them takes {BOOK + bid.level} books, "
        f"which leaves no room for bad luck with only {cards}.",
    )


def _why_wait(position: Position, bid: Bid) -> Why:
    view, cards = position.view, describe(position, plan_for(position, bid))
    if (position.seat + 1) % view.variant.seats == view.dealer:
        return Why(
            "sticks_the_dealer",
            f"If you pass, the dealer must bid on any cards, and you may set them with {cards}.",
        )
    high, low = (in_words(len(top_cards(position, each)), "top cards") for each in (HIGH, LOW))
    return Why(
        "lets_partner_speak",
        f"With {high} uptown and {low} downtown, "
        "you can help your partner's bid, so let them choose the way.",
    )
