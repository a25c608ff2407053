import re

import awkward
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddtrick import OddtrickError, Suit
from oddtrick.solver import pbn

DEAL = "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3"
ENDING = "N:AT.2.. K2.A.. 43.3.. ..5.32"
FILE = f"""% PBN 2.1
% a brace {{ in an escape line
{{ A comment,

[Deal "not this one"] }}
[Event "Café; {{club}} \\"night\\""]
[Board "7"]
[Deal "{DEAL}"] ; [Contract "7NT"]
[Declarer "W"]
[Contract "4SX"]
[Auction "N"]
Pass 1S =1= AP
[Note "1:five cards"]
[OptimumResultTable "Declarer;Denomination\\2R;Result\\2R"]
N NT 5

[Event "#"]
[Board "8"]
[Deal "#"]
[Declarer "^N"]
[Contract "##3NT"]

[Board "9"]
[Deal "{ENDING.replace("N:", "S:")}"]
[Declarer ""]
[Contract "Pass"]

[Board "10"]
[Deal ""]
"""
BOARDS = [("7", Suit.SPADES, 0), ("8", None, 1), ("9", None, 2)]


def summary(file):
    return [(board.name, board.trump, board.leader) for board in pbn.read_boards(file)]


@pytest.mark.parametrize(
    "text",
    [
        "AT.2.. K2.A.. 43.3.. ..5.32",
        "n: a10.2.-.-  k2.a.-.-\t43.3.-.- -.-.5.32\n",
        "“West:—.—.5.32 AT.2.. K2.A.. 43.3..”",
    ],
)
def test_spellings_of_a_deal(text):
    assert pbn.read_deal(text).hands == (
        ("AS", "TS", "2H"),
        ("KS", "2S", "AH"),
        ("4S", "3S", "3H"),
        ("5D", "3C", "2C"),
    )


def test_one_unknown_hand_is_the_rest_of_the_pack():
    assert pbn.read_deal(DEAL.replace("873.J97.AT764.Q4", "-")) == pbn.read_deal(DEAL)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (DEAL.replace("873", "Q73"), "the Q♠ (North and East). Nobody has the 8♠."),
        (DEAL.replace("873", "87"), "North has 13, East has 12, South has 13 and West has 13"),
        (DEAL.replace("873", "8x3"), "East's spades, '8X3': 'X' is not a rank"),
        (DEAL.replace("873.", "873"), "East's hand, '873J97.AT764.Q4', has 3 suits"),
        (DEAL.replace("N:", "Q:"), "not a seat"),
        (DEAL.rpartition(" ")[0], "this has 3"),
        ("A... - K... -", "East and West are not given"),
        ("A... - K... Q...", "13 cards each"),
        ("... ... ... ...", "empty"),
        ("A" * 5000, "too long"),
    ],
    ids=range(10),
)
def test_a_bad_deal_names_its_fault(text, message):
    with pytest.raises(OddtrickError, match=re.escape(message)):
        pbn.read_deal(text)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16", "utf-16-be"])
def test_a_file_as_programs_save_it(encoding, newline):
    assert summary(FILE.replace("\n", newline).encode(encoding)) == BOARDS


def test_a_byte_that_is_not_unicode_is_marked_and_takes_no_neighbour_with_it():
    assert pbn.decode('[Event "Café"]'.encode("latin-1")) == '[Event "Caf\ufffd"]'
    assert pbn.decode('[Event "Café ♠"]'.encode("utf-8-sig")) == '[Event "Café ♠"]'


@pytest.mark.parametrize(("old", "new"), [("\n\n", "\n"), ("\n\n", "\n\n\t\n\n"), ("\n", " \n")])
def test_empty_lines_added_or_lost(old, new):
    assert summary(FILE.replace(old, new)) == BOARDS


@pytest.mark.parametrize(("contract", "trump"), [("H", Suit.HEARTS), ("c", Suit.CLUBS), ("NT", None)])
def test_a_contract_may_be_a_trump_with_no_level(contract, trump):
    assert summary(f'[Deal "{ENDING}"][Contract "{contract}"]') == [("1", trump, 0)]


@pytest.mark.parametrize(
    ("deal", "tags", "leader"),
    [
        (ENDING, '[Declarer "S"][Play "N"]', 0),
        (ENDING, '[Play "e"]\nSK - - -\n*', 1),
        (ENDING, '[Declarer "S"][Play "?"]', 3),
        (DEAL, '[Declarer "S"][Play "N"]', 3),
        (DEAL, '[Play "E"]', 1),
    ],
)
def test_the_play_tag_names_the_leader_in_an_ending_or_with_no_declarer(deal, tags, leader):
    assert summary(f'[Deal "{deal}"]\n{tags}')[0][2] == leader


@pytest.mark.parametrize("gap", ["\n\n", "\n \t\n", "\n\n\n", " ; so\n\n", "\r\n\r\n"])
def test_no_tag_crosses_an_empty_line(gap):
    deal, contract = f'[Deal "{ENDING}"]', '[Board "5"][Contract "4S"][Declarer "N"]'
    assert summary(contract + gap + deal) == summary(deal + gap + contract) == [("1", None, 0)]


@pytest.mark.parametrize("between", ["\n{ one\n\ntwo }\n", "\n% aside\n", "\n; aside\n"])
def test_a_comment_does_not_end_a_game(between):
    assert summary(f'[Deal "{ENDING}"]{between}[Contract "4S"]') == [("1", Suit.SPADES, 0)]


@pytest.mark.parametrize(
    "repeat", ['[Contract "2D"]', '[Board "6"]', '[Event "b"]', '[Contract "##2D"]', f'[Deal "{DEAL}"]']
)
def test_a_repeated_tag_is_ignored(repeat):
    first = f'[Event "a"][Board "5"]\n[Deal "{ENDING}"]\n[Contract "4S"]\n{repeat}\n[Declarer "N"]'
    assert summary(f'{first}\n\n[Deal "{ENDING}"]') == [("5", Suit.SPADES, 1), ("2", None, 0)]
    assert len(pbn.read_boards(first)[0].hands[0]) == 3


@pytest.mark.parametrize("form", ['[\nDeal\n"{}"\n]', '[Deal "{}"\n  ]', '[ Deal\t"{}" ]'])
@pytest.mark.parametrize("deal", [ENDING, ENDING.replace(" 43", "\n43")])
def test_a_tag_may_span_lines(form, deal):
    file = form.format(deal) + '\n[Contract\n"H"\n]\n[Board\n"3"\n]'
    assert pbn.read_boards(file) == [pbn.Board("3", pbn.read_deal(ENDING).hands, Suit.HEARTS, 0)]


@pytest.mark.parametrize("value", ['a \\"] [Contract \\"7C\\"] b', 'The "Big" {one', "C:\\", "[1] ; {"])
def test_another_tags_value_hides_nothing_and_adds_nothing(value):
    assert summary(f'[Event "{value}"] [Deal "{ENDING}"] [Contract "H"]') == [("1", Suit.HEARTS, 0)]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"4SX"', '"9Z"', "line 10, board 7: '9Z' is not a contract"),
        ('"4SX"]', '"4SX', "line 10: this tag is cut off or mistyped, in board 7"),
        ('"W"', '"Q"', "line 9, board 7: 'Q' is not a seat"),
    ],
)
def test_the_boards_after_a_bad_one_are_read(old, new, cause):
    bad, *others = pbn.read_contents(FILE.replace(old, new)).boards
    assert (bad.name, others) == ("7", pbn.read_boards(FILE)[1:])
    assert cause in str(bad.error)


def test_the_boards_before_an_unclosed_comment_are_read():
    *good, bad = pbn.read_contents(FILE.replace('[Declarer ""]', "{ so")).boards
    assert good == pbn.read_boards(FILE)[:2]
    assert "nothing is read from board 9 on" in str(bad.error)


def test_what_looks_like_a_board_is_not_passed_over_in_silence():
    assert pbn.read_contents(FILE).notes == ["line 28: board 10 has no deal, and is passed over."]
    (note,) = pbn.read_contents(f'[Deal "{DEAL}"]\n[Deal "{ENDING}"]').notes
    assert note.startswith("line 2: a second deal")
    (note,) = pbn.read_contents(f'[Deal "{DEAL}"]\n\n[Contract "4H"]').notes
    assert note.startswith("line 3: this contract is passed over")


@pytest.mark.parametrize(
    "piece",
    ['[a "', "[a “", '[a "\\', '[a "x\n', '[a "" ', "[", "[ ", "{", '"', "\\", '\\"', " ", "\n ", "[a"],
)
@pytest.mark.parametrize("opening", ["", '[a "'])
def test_a_file_of_unclosed_things_is_refused(opening, piece):
    """At this size, a reader that went back over the text for each piece would not finish."""
    with pytest.raises(OddtrickError, match=r"no deal|never closed"):
        pbn.read_boards(opening + piece * 100_000)


def test_a_double_hash_stands_until_it_is_replaced():
    deal = f'[Deal "{ENDING}"]\n'
    file = f'{deal}[Contract "##2H"]\n\n{deal}\n{deal}[Contract "1C"]\n\n{deal}'
    assert [trump for _, trump, _ in summary(file)] == [Suit.HEARTS, Suit.HEARTS, Suit.CLUBS, None]


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (FILE.replace("873", "Q73"), "line 8, board 7: Dealt more than once"),
        (FILE.replace("4SX", "9Z"), "line 10, board 7: '9Z' is not a contract"),
        (FILE[: FILE.index("K652")], "line 8: this tag is cut off"),
        (FILE + "{ and so", "never closed"),
        ("", "no deal"),
        (b" " * (pbn.LARGEST_FILE + 1), "over 10 MB"),
    ],
    ids=range(6),
)
def test_a_bad_file_says_where(file, message):
    with pytest.raises(OddtrickError, match=message):
        pbn.read_boards(file)


def test_a_control_character_in_a_boards_name_does_not_reach_the_terminal():
    assert pbn.read_boards(f'[Board "7\x1b[2J\tb"][Deal "{DEAL}"]')[0].name == "7\ufffd[2J b"


SCRAPS = st.sampled_from([*awkward.TEXTS, *'[]{}"#;%:.-^', "##", "10", "[Deal ", "NT"]) | st.text(max_size=3)


@settings(max_examples=200 * awkward.EFFORT)
@given(
    st.one_of(
        awkward.damaged(FILE, SCRAPS),
        awkward.damaged(DEAL, SCRAPS).map('[Deal "{}"]'.format),
        awkward.damaged("12", SCRAPS).map(lambda name: FILE.replace('"7"', f'"{name}"')),
        *(
            awkward.damaged(FILE.encode(name), st.binary(max_size=4))
            for name in ("utf-8", "utf-16", "utf-32")
        ),
    )
)
def test_a_damaged_file_gives_sound_deals_or_is_refused_in_one_printable_line(file):
    try:
        boards = pbn.read_boards(file)
    except OddtrickError as error:
        assert str(error).isprintable()
    else:
        for board in boards:
            assert len({card for hand in board.hands for card in hand}) == 4 * len(board.hands[0]) > 0
            assert board.play().turn == board.leader
            assert board.name.isprintable()
