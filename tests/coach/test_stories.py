"""The story of a hand, and the line that shows a better move."""

import pickle
from functools import reduce

import pytest
from layouts import arranged, play
from playouts import GAMES, played_out, shuffled

import oddtrick
from oddtrick import Game, IllegalMoveError, Move, SetupError
from oddtrick.coach import ReviewedMove
from oddtrick.coach.commentary import best_cards, comment
from oddtrick.coach.reviewing.lines import play_line
from oddtrick.coach.reviewing.remarks import remarks
from oddtrick.coach.reviewing.story import tell_story
from oddtrick.coach.reviews import Judgement
from oddtrick.services.reviews.steps import step_at

NAMES = ["Ann", "Bob", "Cy", "Di"]


def blamed(game):
    """The exact costs, with each card that cost anything as a mistake."""
    return [
        entry.judged(Judgement(best_cards(entry)[0], entry.cost, "Why.")) if entry.cost else entry
        for entry in oddtrick.review(game, seconds=0)
    ]


def story(game, entries, seat):
    return tell_story(game, 0, entries, seat, NAMES, True)


def test_an_entry_has_a_reason_and_still_unpacks_as_eight_fields():
    entry = ReviewedMove(0, 1, "KS", 1, "2S", 7, {}).judged(Judgement("3S", 0.5, "Why."))
    assert tuple(entry) == (0, 1, "KS", 1, "3S", 7, {}, 0.5)
    for copy in entry._replace(cost=1), ReviewedMove(**entry._asdict()), pickle.loads(pickle.dumps(entry)):
        assert (copy, copy.reason) == (entry, "Why.")
    assert ReviewedMove._make(entry).reason is None and "reason='Why.'" in repr(entry)


def test_a_comment_has_the_better_move_its_reason_and_the_cost():
    entry = ReviewedMove(0, 1, Move("KS"), 2, Move("2S"), 7, {}, 1, "Why.")
    assert comment(entry, "book", True) == "Better was the 2♠. Why. It cost 2 books as the cards lay."


def test_a_hopeless_bid_is_the_story_whatever_went_wrong_later():
    weak = arranged("bid", "", "TS 5S JH TH 6H 2H KC TC 8C 2C 9D 7D")
    game = played_out(play(weak, "3 low, 5 high, pass, pass"))
    entries = blamed(game)
    entries[1] = entries[1].judged(Judgement(Move("pass"), 0.6, "Why."))
    short = f"{11 - game.tricks[1]} books short"
    assert any(entry.cost for entry in entries if entry.seat == 1)
    for seat, who in (1, "You"), (3, "Your partner"), (None, "Bob"):
        text, moment, moments = story(game, entries, seat)
        assert text == f"{who} bid 5 high and fell {short}. The bid was the mistake: passing was better."
        assert moment == 1 and 1 in moments
    assert story(game, entries, 0).text.startswith(f"Bob bid 5 high and your side set it, {short}.")
    assert story(game, [], 1) == (f"You bid 5 high and fell {short}.", None, [])


def test_honours_that_outweigh_the_tricks_are_not_called_a_loss():
    games = (played_out(shuffled("whist", seed, honours="classic")) for seed in range(999))
    game = next(game for game in games if game.sheet.rows[0].score.points == (2, 1))
    assert story(game, [], 0).text == "Your side took 6 tricks to 7, but scored 2 points to 1."


@pytest.mark.parametrize("name", GAMES)
def test_each_seats_story_is_short_and_true(name):
    for seed in range(4):
        game = played_out(shuffled(name, seed), seed)
        entries, variant = blamed(game), game.variant
        needed = game.view(None).tricks_needed
        for seat in range(variant.seats):
            text, moment, moments = story(game, entries, seat)
            side = variant.side_of(seat)
            assert len(text) <= 175 and text.count(".") == 2, text
            if name in ("whist", "german"):
                assert ("won the hand" in text) == (game.tricks[side] >= 7)
            if "The cards were" in text or "stage left" in text:
                assert ("with you" in text or "better cards" in text) == (game.tricks[side] >= needed[side])
            if moment is not None:
                entry = entries[moment]
                assert moment in moments and f" {entry.move.label} " in text and entry.cost
            if "It turned at" in text:
                after, theirs = entry.tricks[entry.move], variant.side_of(entry.seat)
                assert max(after, game.tricks[theirs]) < needed[theirs] <= after + entry.cost
            partners = [e.number for e in entries if e.seat == seat ^ 2 and (e.cost or 0) >= 2]
            assert variant.seats < 4 or len(partners) > 5 or set(partners) <= set(moments)


def test_a_story_counts_the_viewers_mistakes_where_there_were_many():
    game = played_out(shuffled("german", 1))
    entries = [entry._replace(cost=None, tricks={}) for entry in oddtrick.review(game, seconds=0)]
    own = [entry.number for entry in entries if entry.seat == 0]
    for count, number in enumerate(own[:8], 1):
        entries[number] = entries[number].judged(Judgement(Move("AS"), count / 10, "Why."))
        ending = f"the biggest of your {count} mistakes" if count > 2 else "a mistake"
        text, moment, _ = story(game, entries, 0)
        assert text.endswith(f"of the first stage was {ending}.") and moment == number


@pytest.mark.parametrize("name", GAMES)
def test_every_move_has_a_comment_or_a_remark(name):
    game = played_out(shuffled(name, 1))
    entries = blamed(game)
    for judged in 0, len(entries):
        for entry, remark in zip(entries, remarks(game, 0, entries, judged), strict=True):
            assert bool(remark) != bool(entry.better)
            assert not (judged and "still being" in remark) and (judged or "No mistake" not in remark)


@pytest.mark.parametrize(
    ("cards", "bid", "is_hopeless"),
    [
        ("9S 8S 7S 9H 8H 7H 9D 8D 7D 9C 8C 7C", "7 high", True),
        ("BJ LJ AS KS QS JS TS 9S 8S 7S 6S 2D", "6 high", False),
    ],
)
def test_a_contract_is_past_saving_only_if_better_choices_fail_too(cards, bid, is_hopeless):
    game = played_out(play(arranged("bid", cards), f"{bid}, pass, pass, pass, diamonds"))
    entries = oddtrick.review(game, seconds=0)
    said = remarks(game, 0, entries, len(entries))
    assert game.tricks[0] < 10
    assert [n for n, remark in enumerate(said) if "past saving" in remark] == [*range(4, 11)] * is_hopeless
    assert "already out of reach" in said[11]


def test_a_step_names_the_prize_only_while_there_is_one():
    game = played_out(shuffled("german", 1))
    prizes = [step_at(game.rewound(0, moves), None)["prize"] for moves in range(0, 30, 2)]
    assert prizes == [*game.finished_hands[0].deal.extra[::2], None, None]


def test_a_story_calls_no_card_a_mistake_or_bad_luck_unless_it_was_judged():
    game = played_out(shuffled("whist", 1))
    entries = oddtrick.review(game, seconds=0)
    assert "through bad luck" in story(game, entries, None).text
    unjudged = tell_story(game, 0, entries, None, NAMES, False).text
    assert " cost " in unjudged and "luck" not in unjudged and "mistake" not in unjudged


@pytest.mark.parametrize("name", ["whist", "german", "bid"])
def test_a_cards_line_is_legal_and_takes_the_tricks_shown_over_it(name):
    game = played_out(shuffled(name, 1))
    entry = next(entry for entry in reversed(blamed(game)) if entry.better)
    line = play_line(game, 0, entry.number, entry.better)
    assert line.moves[0] == entry.better and reduce(Game.after, line.moves, line.start) == line.end
    taken = line.end.tricks[entry.seat % 2]
    assert taken == entry.tricks[entry.better] and f"would take {taken} " in line.summary
    assert line.summary.endswith(f"against {taken - entry.cost} after the {entry.move.label}.")
    assert "does not pay off" in play_line(game, 0, entry.number, entry.move).summary


def test_a_calls_line_goes_on_to_a_score_and_a_discards_keeps_the_other_discards():
    game = played_out(play(shuffled("bid", 1), "7 nt, pass, pass, pass, high"))
    line = play_line(game, 0, 0, "pass")
    assert line.end.finished_hands[0].moves == line.moves
    assert f"{{declarer}} would play {line.end.sheet.rows[0].outcome.bid.label} and " in line.summary
    assert "As played, {side} lost 14 points." in line.summary
    assert line.pays_off == ("does not pay off" not in line.summary)
    discards, kept = game.finished_hands[0].moves[5:11], game.rewound(0, 11).view(0).hand[0]
    made = play_line(game, 0, 5, f"discard {kept}").end.finished_hands[0].moves[5:11]
    assert made == (*discards[1:], f"discard {kept}")


def test_a_line_must_begin_with_a_legal_move_of_the_hand():
    game = played_out(shuffled("whist"))
    with pytest.raises(SetupError, match="from 0 to 51"):
        play_line(game, 0, 52, "AS")
    with pytest.raises(IllegalMoveError):
        play_line(game, 0, 0, "pass")
