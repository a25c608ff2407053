"""The reason in the cards for what declarer puts away."""

from collections.abc import Iterator, Sequence

from oddtrick.bots.heuristics.phrases import in_words, labels
from oddtrick.bots.heuristics.position import Position
from oddtrick.coach.topics import Why
from oddtrick.rules import Card, Suit
from oddtrick.rules.wording import listed


def why_put_away(position: Position, cards: Sequence[Card], about: Card | None) -> Why:
    """With `about`, it speaks only of that card's suit."""
    suit_of = position.ranking.suit_of
    going = [card for card in cards if about is None or suit_of(card) is suit_of(about)]
    first, *others = _reasons(position, going, keeps_a_trump=bool(set(position.trumps) - set(cards)))
    return first.adding(*(why.text for why in others))


def _reasons(position: Position, going: Sequence[Card], keeps_a_trump: bool) -> Iterator[Why]:
    touched = {suit: held for suit, held in position.side_suits.items() if set(held) & set(going)}
    kept = {suit: [card for card in held if card not in going] for suit, held in touched.items()}
    emptied = [suit for suit in touched if not kept[suit]]
    if not position.trump and any(card.is_joker for card in going):
        yield Why("worthless_joker", "A joker never wins a book in no-trump, so it goes first.")
    if emptied:
        whole = listed((_all_of(suit, len(touched[suit])) for suit in emptied), "and")
        if keeps_a_trump:
            those = "that suit" if len(emptied) == 1 else "those suits"
            yield Why("makes_a_void", f"Put away {whole}, so that you can trump {those}.")
        else:
            yield Why(
                "gives_up_a_suit", f"Put away {whole}, which would win less than the cards that you keep."
            )
    if trimmed := [suit for suit in touched if kept[suit]]:
        worthy = [words for suit in trimmed if (words := _worth_keeping(position, suit, kept[suit]))]
        why = f"and keep {listed(worthy, 'and')}" if worthy else "which are the least likely to win a book"
        yield Why("puts_away_losers", f"Throw your worst {listed(trimmed, 'and')}, {why}.")
    if trumps := [card for card in going if card in position.trumps]:
        yield Why(
            "spares_a_trump",
            f"You have trumps to spare, so the {labels(trumps)} can go to keep other winners.",
        )


def _all_of(suit: Suit, length: int) -> str:
    return {1: f"your only {suit[:-1]}", 2: f"both {suit}"}.get(length) or f"all {in_words(length, suit)}"


def _worth_keeping(position: Position, suit: Suit, kept: Sequence[Card]) -> str | None:
    above = position.better(kept[0], position.opponents)
    if len(kept) >= 4:
        return f"{in_words(len(kept), suit)} to run"
    if not above:
        return f"the winning {labels(card for card in kept if position.is_master(card))}"
    return f"the {kept[0].label} guarded" if above < len(kept) else None


def why_rather(position: Position, card: Card, kept: Card) -> Why:
    """Why to put away one card and keep another."""
    if card.is_joker and not position.trump:
        return Why("worthless_joker", f"A joker never wins a book in no-trump, while the {kept.label} might.")
    suit = position.ranking.suit_of(kept)
    held, instead = position.held(suit), f"put away the {card.label} instead"
    if suit is position.ranking.suit_of(card):
        return Why(
            "puts_away_losers", f"The {kept.label} is the better of the two in this contract, so {instead}."
        )
    if kept in position.trumps:
        return Why("keeps_trumps", f"The {kept.label} is a trump, and so should win a book: {instead}.")
    if suit and position.is_master(kept):
        return Why(
            "keeps_a_winner", f"No other card in {suit} can beat the {kept.label}, so keep it and {instead}."
        )
    if position.trumps and position.held(position.ranking.suit_of(card)) == [card]:
        return Why(
            "makes_a_void",
            f"Putting away the {card.label} empties your {card.suit}, so you can trump that suit.",
        )
    if held and position.better(held[0], position.opponents) == len(held) - 1:
        return Why(
            "keeps_a_guard",
            f"The {kept.label} guards your {held[0].label} until the better cards have gone, so {instead}.",
        )
    if suit and len(held) >= 4:
        return Why(
            "keeps_length",
            f"With {in_words(len(held), suit)}, "
            f"even the {kept.label} can win once the others run out, so {instead}.",
        )
    return Why(
        "puts_away_losers",
        f"The {card.label} is less likely to win a book than the {kept.label}, so it is the one to put away.",
    )
