"""Scores a contract, made or set."""

from oddtrick.rules.house_rules import Rules
from oddtrick.rules.moves import Bid
from oddtrick.rules.scoring import HandScore
from oddtrick.rules.tricks import BOOK
from oddtrick.rules.wording import counted, signed

BOOKS = 13
BOSTON = BOOKS


def is_made(bid: Bid, books: int) -> bool:
    return books >= BOOK + bid.level


def books_needed(bid: Bid, side: int) -> tuple[int, int]:
    """The books that each side needs to make or set the contract, when `side` declared `bid`."""
    to_make = BOOK + bid.level
    to_set = BOOKS + 1 - to_make
    return (to_set, to_make) if side else (to_make, to_set)


def score_contract(bid: Bid, side: int, books: tuple[int, ...], rules: Rules) -> HandScore:
    """The score when `side` declared `bid`."""
    made = is_made(bid, books[side])
    penalty_to_defenders = not made and rules["set_penalty"] == "defenders"
    terms = _terms(bid, books[side], rules) if made else [bid.level if penalty_to_defenders else -bid.level]
    is_double_boston = books[side] == BOSTON and rules["boston"] == "double"
    doublings = is_double_boston + (bid.is_no_trump and rules["nt_double"])
    worth = sum(terms) * 2**doublings
    working = " + ".join(map(signed, terms))
    if doublings:
        working = (f"({working})" if len(terms) > 1 else working) + " × 2" * doublings
    if doublings or len(terms) > 1:
        working += f" = {signed(worth)}"

    scorer, results = 1 - side if penalty_to_defenders else side, contract_results(bid, side, books, rules)
    return HandScore(
        tuple(worth if each == scorer else 0 for each in (0, 1)),
        tuple(f"{results[each]}: {working if each == scorer else 'no score'}" for each in (0, 1)),
    )


def contract_results(bid: Bid, side: int, books: tuple[int, ...], rules: Rules) -> tuple[str, str]:
    """What each side did, in words, when `side` declared `bid`."""
    made = is_made(bid, books[side])
    declared = f"{bid.label}, {counted(books[side], 'book')}"
    declared += ", a Boston" if books[side] == BOSTON else "" if made else ", set"
    defended = counted(books[1 - side], "book")
    if not made and rules["set_penalty"] == "defenders":
        defended += f", setting {bid.label}"
    return (defended, declared) if side else (declared, defended)


def contract_extras(bid: Bid, books: int, rules: Rules) -> str:
    """Why a contract that took these books is not worth just its level, or an empty string."""
    extras = []
    if books == BOSTON and rules["boston"] == "thirteen":
        extras.append(f"{BOSTON} for the Boston")
    elif is_made(bid, books) and (over := _terms(bid, books, rules)[1:]):
        extras.append(f"{counted(over[0], 'book')} over")
    if books == BOSTON and rules["boston"] == "double":
        extras.append("doubled for the Boston")
    if bid.is_no_trump and rules["nt_double"]:
        extras.append("doubled for no-trump")
    return ", ".join(extras)


def _terms(bid: Bid, books: int, rules: Rules) -> list[int]:
    """The numbers that add up to a made contract's points, before any doubling."""
    if books == BOSTON and rules["boston"] == "thirteen":
        return [BOSTON]
    over = books - BOOK - bid.level if rules["overtricks"] else 0
    return [bid.level, over] if over else [bid.level]
