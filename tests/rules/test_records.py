"""Writing and reading records, whatever state they arrive in."""

import json
import os

import awkward
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playouts import GAMES, after_random_moves, shuffled, whole_game

from oddtrick.rules import VARIANTS, RecordError, dumps, load, loads, new_game, save

GAME = after_random_moves(shuffled("bid"), 14)
TEXT = dumps(GAME)
TWO_HANDS = {name: dumps(whole_game(name, hands=2)) for name in GAMES}


def refusal(text):
    with pytest.raises(RecordError) as error:
        loads(text)
    (line,) = str(error.value).splitlines()
    assert len(line) < 600
    return line


def changed(text, path, value):
    record = parent = json.loads(text)
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    return json.dumps(record)


@pytest.mark.parametrize("name", GAMES)
def test_a_record_spells_out_every_rule_and_with_no_hands_names_its_dealer(name):
    rules = {rule.name: rule.default for rule in VARIANTS[name].house_rules}
    record = {"format": 1, "game": name, "rules": rules, "dealer": 1, "hands": []}
    assert json.loads(dumps(new_game(name, 1))) == record
    assert loads(json.dumps(record | {"rules": {}})) == new_game(name, 1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_is_read_as_any_editor_saves_it(tmp_path, encoding, newline):
    path = tmp_path / "game.json"
    path.write_bytes(TEXT.replace("AS", "A♠").replace("\n", newline).encode(encoding))
    assert load(path) == GAME


def test_any_spelling_and_a_byte_order_mark_are_read():
    text = TEXT.replace("AS", "ace of spades").replace("TH", "h10").replace("BJ", "Big Joker")
    assert loads("\ufeff" + text.replace("2C", "♣2")) == GAME


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("spade", ["A♠", "A\\u2660"])
def test_a_record_cut_off_anywhere_says_so(encoding, spade):
    data = TEXT.replace("AS", spade).rstrip().encode(encoding)
    for length in range(3, len(data)):
        assert refusal(data[:length]).endswith(": the record is cut off."), length


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["format"], 2, "newer than 1"),
        (["format"], True, '"format" should be 1'),
        (["game"], "bridge", "There is no game 'bridge'"),
        (["rules", "jokers"], 1, "Whist has no house rule 'jokers'"),
        (["rules", "target"], float("nan"), "target cannot be nan"),
        (["rules", "hands"], 1, "hand 2: The game is over."),
        (["hands", 1, "dealer"], 3, "hand 2: It is seat 1's turn to deal"),
        (["hands", 0, "moves"], [], "hand 1: it is unfinished"),
        (["hands", 1, "moves", 16], "ZZ", "hand 2, move 17: 'ZZ' is not a move"),
        (["hands", 1, "moves", 0], "BJ", "hand 2, move 1: seat 2 does not hold the big joker."),
        (["hands", 1, "deal", "hands", 2], "AS", "hand 2: Seat 2's hand has 1 card, but needs 13."),
        (["hands", 0, "deal", "hands", 2], ["AS"] * 13, "hand 1: That deal is impossible: the A♠ is dealt"),
        (["hands", 0, "deal", "rng"], 1, "hand 1: A deal of Whist has no 'rng'"),
    ],
)
def test_a_fault_is_told_with_its_place(path, value, message):
    assert message in refusal(changed(TWO_HANDS["whist"], path, value))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        pytest.param("", "empty", id="empty"),
        pytest.param("\r\n".encode("utf-16"), "empty", id="blank UTF-16"),
        pytest.param("♠" * 4_000_000, "over 10 MB", id="large in bytes"),
        pytest.param("[]", "not an Oddtrick record", id="list"),
        pytest.param(None, "A record is text", id="no text"),
        pytest.param(b"\x89PNG\r\n\x1a\n", "not UTF-8", id="picture"),
        pytest.param(TEXT + " " * 11_000_000, "over 10 MB", id="large"),
        pytest.param("[" * 200_000, "nested too deeply", id="open lists"),
        pytest.param('{"a":' * 50 + "1" + "}" * 50, "nested too deeply", id="nested objects"),
        pytest.param('{"format": ' + "1" * 9000 + "}", "too long", id="long number"),
        pytest.param('{"format": 1, "format": 2}', "given twice", id="repeated key"),
        pytest.param(TEXT.replace('"moves"', '"move"'), 'meant to be "moves"', id="misspelt key"),
    ],
)
def test_what_is_no_record_is_refused(text, message):
    assert message in refusal(text)


def test_a_record_that_ends_in_zeros_is_cut_off():
    assert refusal(TEXT.encode()[:400] + bytes(300)).endswith("the record is cut off.")


def test_an_illegal_move_is_told_of_its_seat_in_every_sentence():
    told = refusal(changed(TEXT, ["hands", 0, "moves"], ["7 nt", "3 nt"]))
    assert told == "hand 1, move 2: 3 no-trump does not beat 7 no-trump. Seat 1 must pass."


def test_too_many_discards_are_told_of_their_seat():
    calls = ["7 nt", "pass", "pass", "pass", "low"]
    held = loads(changed(TEXT, ["hands", 0, "moves"], calls)).view(0).hand
    told = refusal(changed(TEXT, ["hands", 0, "moves"], [*calls, f"discard {' '.join(held[:7])}"]))
    assert told == "hand 1, move 6: that is 7 cards. Seat 0 must put away only 6."


def test_a_view_cannot_be_recorded():
    with pytest.raises(RecordError, match="Only a whole game"):
        dumps(GAME.view(0))


def paths(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value[:12])
    for key, child in children:
        yield (*path, key)
        if isinstance(child, dict | list):
            yield from paths(child, (*path, key))


WORDS = st.sampled_from(["AS", "BJ", "pass", "discard", "discard 2C 2C", "a\nb", "\ud800", "hands", "bid"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=5,
)


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=100 * awkward.EFFORT)
@given(data=st.data())
def test_a_damaged_record_is_read_or_refused_in_one_line(name, data):
    path = data.draw(st.sampled_from(list(paths(json.loads(TWO_HANDS[name])))))
    try:
        game = loads(changed(TWO_HANDS[name], path, data.draw(VALUES)))
    except RecordError as error:
        assert len(str(error).encode().splitlines()) == 1
    else:
        assert loads(dumps(game)) == game


@settings(max_examples=150 * awkward.EFFORT)
@given(
    awkward.damaged(TEXT, st.sampled_from([*awkward.TEXTS, *'[]{}",:\\']) | st.text(max_size=3))
    | awkward.damaged(TEXT.encode(), st.binary(max_size=4))
    | awkward.damaged(TEXT.encode("utf-16"), st.binary(max_size=4))
)
def test_damaged_text_is_read_or_refused_in_one_printable_line(text):
    try:
        game = loads(text)
    except RecordError as error:
        assert str(error).isprintable()
    else:
        assert loads(dumps(game)) == game


def test_a_fault_in_a_file_names_the_file(tmp_path):
    (tmp_path / "friday.json").write_text(TEXT[:50])
    with pytest.raises(RecordError, match=r"friday\.json: line 1"):
        load(tmp_path / "friday.json")


def test_saving_replaces_the_file_and_keeps_its_permissions(tmp_path):
    path = tmp_path / "game.json"
    path.write_text("old")
    path.chmod(0o600)
    save(GAME, path)
    assert (load(path), path.stat().st_mode & 0o777, list(tmp_path.iterdir())) == (GAME, 0o600, [path])


@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize("fault", [OSError(28, "No space left on device"), KeyboardInterrupt()], ids=repr)
def test_a_save_that_fails_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch, step, fault):
    def fail(*_):
        raise fault

    path = tmp_path / "game.json"
    path.write_text("old")
    with monkeypatch.context() as patch, pytest.raises(type(fault)):
        patch.setattr(os, step, fail)
        save(GAME, path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1,\n}', "no comma before a closing bracket"),
        ('{"hands": [1, ]}', "no comma before a closing bracket"),
        ('// Friday\n{"format": 1}', "no comments"),
        ('```json\n{"format": 1}\n```', "``` lines"),
        ("{“format”: 1}", "straight double quotes"),
    ],
)
def test_a_slip_made_in_an_editor_is_named(text, cause):
    with pytest.raises(RecordError, match=rf"^line \d+, column \d+: .*{cause}"):
        loads(text)
