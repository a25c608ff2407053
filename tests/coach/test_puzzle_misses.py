"""What the coach says of a wrong card is read back, and checked against the line that the player sees."""

import re
from functools import reduce

import pytest

import oddtrick
from oddtrick.coach.puzzles import puzzle_by_id
from oddtrick.coach.puzzles.ending import best_cards, ending_of
from oddtrick.rules.moves import CARDS
from oddtrick.rules.stages import CardPlay

BY_LABEL = {card.label: card for card in CARDS}
LABEL = "|".join(BY_LABEL)
OWNED = rf"(?:[Yy]our|\w+'s) ({LABEL})"
OWNERS = {2: "your north's", 3: "your west's east's", 4: "your west's partner's east's"}


def misses(puzzle):
    """Yields each wrong card at each turn of the answer, with the position before it."""
    game = puzzle.game
    while puzzle.remark(game).result == "playing":
        if game.turn == 0:
            right = best_cards(ending_of(game))
            yield from ((game, card) for card in game.legal_moves if card not in right)
        game = game.after(puzzle.answer(game)[0] if game.turn == 0 else puzzle.reply(game))


def check_clause(clause, tricks, start):
    """Checks a clause, whose cards must all fall in one of these tricks."""
    named = [BY_LABEL[label] for label in re.findall(LABEL, clause)]
    ((leader, cards, winner),) = (trick for trick in tricks if named[0] in trick[1])
    assert set(named) <= set(cards)
    rules, seats = start.rules, len(start.hands)
    best, led = rules.winning_card(cards), rules.suit_led(cards)

    def found(pattern):
        return [BY_LABEL[label] for match in re.finditer(pattern, clause) for label in match.groups()]

    for owner, label in re.findall(rf"(your|\w+'s) ({LABEL})", clause, re.IGNORECASE):
        assert owner.lower() == OWNERS[seats].split()[(leader + cards.index(BY_LABEL[label])) % seats]
    for pattern in (rf"{OWNED} (?:wins|takes|beats|trumps|overruffs)", rf"(?:won by|lose to) {OWNED}"):
        assert set(found(pattern)) <= {best}
    for card in found(rf"(?:beats|trumps|overruffs) {OWNED}"):
        assert card in cards and winner % len(start.won) != 0
    for verb, is_trump in ("trumps", False), ("overruffs", True):
        for card in found(rf"{verb} {OWNED}"):
            assert rules.suit_of(best) is rules.trump is not led
            assert (rules.suit_of(card) is rules.trump) == is_trump
            assert cards.index(card) < cards.index(best)
    for card in found(rf"{OWNED} is thrown away") + found(rf"throw away {OWNED}"):
        assert card is not best and (
            rules.suit_of(card) is None or rules.suit_of(card) not in (led, rules.trump)
        )
    assert best not in found(rf"{OWNED} is wasted") + found(rf"waste {OWNED}")
    assert found(rf"{OWNED} is led") in ([], [cards[0]])
    assert "when trumps are led" not in clause or led is rules.trump


@pytest.mark.parametrize("name", oddtrick.VARIANTS)
def test_what_a_miss_says_of_cards_is_true_of_its_line_and_of_the_right_trick(name):
    for puzzle in oddtrick.puzzles(name):
        for game, card in misses(puzzle):
            start, remark = ending_of(game), puzzle.remark(game.after(card))
            first, *rest = reduce(CardPlay.after, (card, *remark.line), start).past
            text = re.sub(rf", with your {card.label} gone| You get .*", "", remark.text)
            now, *later = re.split(", (?:and|but) later ", text)
            assert card.label in now and len(remark.text) <= 200, remark.text
            check_clause(now, [first], start)
            if start.rules.winning_card((*start.trick, card)) is card:
                assert start.rules.winning_card(first[1]).label in now, remark.text
            for clause in later:
                check_clause(clause, rest, start)


@pytest.mark.parametrize(
    ("wanted", "card", "text"),
    [
        ("whist-364-46", "3H", "West's 9♥ overruffs your 3♥ to win this trick, and later your J♥ is wasted"),
        ("widow-1114-37", "6C", "West's J♣ overruffs your 6♣ to win this trick, and later East's K♣ beats"),
        ("widow-4334-33", "9S", "East's 10♠ beats your 9♠, which could have won a later trick."),
    ],
)
def test_a_miss_begins_with_what_the_player_sees(wanted, card, text):
    puzzle = puzzle_by_id(wanted)
    assert puzzle.remark(puzzle.game.after(card)).text.startswith(text)


@pytest.mark.parametrize("name", oddtrick.VARIANTS)
def test_a_mistake_that_was_avoided_is_told_as_what_would_happen(name):
    for puzzle in oddtrick.puzzles(name):
        game = puzzle.game
        while (remark := puzzle.remark(game)).result == "playing":
            game = game.after(puzzle.answer(game)[0] if game.turn == 0 else puzzle.reply(game))
        reason = remark.text.partition(f"The tempting {puzzle.natural.label} would fail: ")[2]
        assert " would " in reason, remark.text
        assert not re.search(r"\b(this|is|wins|beats|overruffs|have)\b", reason), remark.text
