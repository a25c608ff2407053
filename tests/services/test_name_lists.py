"""Lists of names as people type them and spreadsheets save them, and the kinds of evening they are for."""

import io
import zipfile

import pytest

from oddtrick.events.movements import MOVEMENTS
from oddtrick.rules import SetupError
from oddtrick.services.events.kinds import event_kinds
from oddtrick.services.events.name_list import read_name_list
from oddtrick.services.events.name_list_check import check_names
from oddtrick.services.events.plan import first_round, read_plan

NAMES = ["Ann Lee", "Bob Ray", "José Paz"]
PAIRS = ["Ann Lee & Bob Ray", "Cy Orr & Di Fox"]

PLAIN = {
    "lines": "Ann Lee\nBob Ray\nJosé Paz",
    "Windows": "\ufeffAnn Lee\r\nBob Ray\r\nJosé Paz\r\n\x1a",
    "old Mac": "Ann Lee\rBob Ray\rJosé Paz\r",
    "blank lines and spaces": "\n\n  Ann \u00a0Lee \n\n\nBob Ray\t\n\nJosé Paz\n\n",
    "a gap after the first": "Ann Lee\n\nBob Ray\nJosé Paz",
    "numbered": "1. Ann Lee\n2) Bob Ray\n10 - José Paz",
    "numbered without stops": "1 Ann Lee\n2 Bob Ray\n3 José Paz",
    "bullets": "• Ann Lee\n- Bob Ray\n* José Paz",
    "one line": "Ann Lee, Bob Ray, José Paz",
    "one line of semicolons": "Ann Lee; Bob Ray; José Paz;",
    "commas at the ends": "Ann Lee,\nBob Ray,\nJosé Paz",
    "empty columns": ";;Ann Lee;\n;;;\n;;Bob Ray;\n;;José Paz;",
    "quotes": '"Ann Lee"\n"Bob\nRay"\n"José Paz"',
    "from a chat": "```csv\nAnn Lee\nBob Ray\nJosé Paz\n```",
}

# Each has the lines that are skipped.
SHEETS = {
    "a heading": ("Name\nAnn Lee\nBob Ray\nJosé Paz", [1]),
    "a title": ("Friday whist drive\nAnn Lee\nBob Ray\nJosé Paz", [1]),
    "a title of one word": ("Players\nName\nAnn Lee\nBob Ray\nJosé Paz", [1, 2]),
    "a title, semicolons and a total": (
        "St Mary's, 2 Jan;;\n;;\nNo.;Name;Paid\n1;Ann Lee;2,50\n\n2;Bob Ray;2,50\n3;José Paz;\nTotal;;5,00",
        [1, 3, 8],
    ),
    "Excel's own first line": ("sep=;\nName;Town\nAnn Lee;Ely\nBob Ray;Rye\nJosé Paz;Ely", [2]),
    "pasted from a sheet": ("E-mail\tFull name\na@example.org\tAnn Lee\n\tBob Ray\n\tJosé Paz", [1]),
    "first names and surnames": ("First Name,Last Name,Phone\nAnn,Lee,1\nBob,Ray,2\nJosé,Paz,3", [1]),
    "surnames first": ("SURNAME,FORENAME\nLee,Ann\nRay,Bob\nPaz,José", [1]),
    "name beside surname": ("Name;Surname\nAnn;Lee\nBob;Ray\nJosé;Paz", [1]),
    "players' numbers": ("Player,Name\n1,Ann Lee\n2,Bob Ray\n3,José Paz", [1]),
    "no headings": ("1,Ann Lee,0770 900,yes\n2,Bob Ray,0770 901,no\n3,José Paz,,yes", []),
    "no headings, two columns": ("Ann,Lee\nBob,Ray\nJosé,Paz", []),
    "no phone for the first": ("Ann Lee\nBob Ray,0770 901\nJosé Paz,0770 902", []),
    "headings in German": ("Spieler;Telefon\nAnn Lee;0301\nBob Ray;0302\nJosé Paz;0303", [1]),
    "a column of members": ("Ann Lee,Member\nBob Ray,Guest\nJosé Paz,Member", []),
    "headings on each page": ("Name,Fee\nAnn Lee,2\nName,Fee\nBob Ray,2\n,2\nJosé Paz,2", [1, 3, 5]),
    "several on each line": ("Ann Lee, Bob Ray\nJosé Paz", []),
}


@pytest.mark.parametrize("form", PLAIN)
def test_a_list_of_only_names_is_taken_without_a_question(form):
    read = read_name_list(PLAIN[form])
    assert (read["names"], read["skipped"], read["is_plain"]) == (NAMES, [], True)


@pytest.mark.parametrize("form", SHEETS)
def test_a_sheet_gives_its_names_and_is_shown_with_what_was_skipped(form):
    text, skipped = SHEETS[form]
    read = read_name_list(text)
    assert read["names"] == NAMES
    assert [each["line"] for each in read["skipped"]] == skipped
    assert not read["is_plain"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee & Bob Ray\nCy Orr & Di Fox",
        "Ann Lee, Bob Ray\nCy Orr, Di Fox",
        "1. Ann Lee\tBob Ray\n2. Cy Orr\tDi Fox",
        "Ann Lee & Bob Ray, Cy Orr & Di Fox",
        "Ann,Lee,Bob,Ray\nCy,Orr,Di,Fox",
        "Team,Player 1,Player 2,Paid\nAces,Ann Lee,Bob Ray,yes\nKings,Cy Orr,Di Fox,no",
        "Pair;Name;Partner's name\n1;Ann Lee;Bob Ray\n2;Cy Orr;Di Fox",
        "First name 1,Surname 1,First name 2,Surname 2\nAnn,Lee,Bob,Ray\nCy,Orr,Di,Fox",
        "Pair,Town\nAnn Lee & Bob Ray,Ely\nCy Orr & Di Fox,Rye",
    ],
)
def test_two_names_in_a_row_are_a_pair(text):
    assert read_name_list(text, for_pairs=True)["names"] == PAIRS


def test_a_sheet_of_pairs_gives_single_players_to_a_movement_for_them():
    assert read_name_list("Player 1,Player 2\nAnn,Bob\nCy,Di")["names"] == ["Ann", "Bob", "Cy", "Di"]


@pytest.mark.parametrize(
    "names",
    [
        ["=1+1", "<b>Mo</b>", "ليلى", "李明", "Di O'Neil"],
        ['"Big Al" Smith', '"Open quote', "Bob", 'Jo "JJ" Ray'],
        ["4 Aces", "Kings", "7-Up", "Jokers"],
        ["Player 1", "Player 2", "Player 3"],
        ["Ann", "Bob", "Cy", "Partner", "Di"],
        ["Ann", "Bob; the elder", "Cy", "Di", "Ed"],
        ["Ann", "Ann", "ann"],
        ["Club Kings", "Night Owls", "Whist Wizards", "Club Queens"],
    ],
)
def test_an_odd_name_is_kept_as_it_is(names):
    assert read_name_list("\n".join(names))["names"] == names


def test_a_surname_that_is_also_a_heading_is_a_surname():
    assert read_name_list("Ann,Lee\nTom,Last\nBob,Ray")["names"] == ["Ann Lee", "Tom Last", "Bob Ray"]


def test_a_name_that_was_guarded_from_a_spreadsheet_comes_back():
    assert read_name_list("'=1+1\n=\"Bob\"\n'Arry")["names"] == ["=1+1", "Bob", "'Arry"]


def test_a_comma_within_a_name_is_asked_about():
    text = "Smith, Ann\nJones, Bob"
    read = read_name_list(text)
    assert (read["names"], read["is_plain"]) == (["Smith, Ann", "Jones, Bob"], False)
    ways = {each["example"]: read_name_list(text, layout=each["layout"])["names"] for each in read["layouts"]}
    assert ways["Ann Smith"] == ["Ann Smith", "Bob Jones"]
    assert ways["Smith · Ann"] == ["Smith", "Ann", "Jones", "Bob"]
    assert ways["Ann"] == ["Ann", "Bob"]
    assert read_name_list('"Smith, Ann"\n"Jones, Bob"')["names"] == read["names"]


def test_another_column_and_another_first_line_can_be_chosen():
    text = "Name,Known as,Phone\nAnn Lee,Annie,1\nBob Ray,Bobby,2"
    assert read_name_list(text)["unused_columns"] == ["“Known as”", "“Phone”"]
    assert read_name_list(text, layout="2")["names"] == ["Annie", "Bobby"]
    assert read_name_list(text, first_line=3)["names"] == ["Bob Ray"]
    teams = "Night Owls\nAces\nKings"
    assert read_name_list(teams)["skipped"] == [
        {"line": 1, "text": "Night Owls", "reason": "above the names"}
    ]
    assert read_name_list(teams, first_line=1)["names"] == ["Night Owls", "Aces", "Kings"]
    with pytest.raises(SetupError, match="cannot begin at line 9"):
        read_name_list(text, first_line=9)
    with pytest.raises(SetupError, match="cannot be read as '7'"):
        read_name_list(text, layout="7")


def workbook():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (workbook(), "Save As and then CSV UTF-8"),
        ("Ann\nBob".encode("utf-16"), "Save As and then CSV UTF-8"),
        (b"%PDF-1.7", "not a plain list"),
        (b" \n;;\n", "no names"),
        (b"First name,Surname\n", "no names"),
        (b"Name,Phone,Paid,Joined\n", "no names"),
        (b"Ann\n" * 2001, "2,000 players at most"),
        (b"Ann," * 2001, "2,000 players at most"),
        (b"1," * 100_000, "2,000 players at most"),
        (b"Ann," * 2000 + b"\nBob" * 2000, "too many columns"),
        (b"a" * 300_000, "the limit is 256 KB"),
    ],
    ids=range(11),
)
def test_what_is_no_list_is_refused_with_what_to_do(data, why):
    with pytest.raises(SetupError, match=why):
        read_name_list(data.decode(errors="replace"))


def test_the_most_players_can_come_from_a_sheet():
    rows = [f"{n};Ann {n}th;Lee;ann{n}@example.org;01632 96{n:04}" for n in range(2000)]
    names = read_name_list("\n".join(["Club list", "No;First name;Surname;Email;Phone", *rows]))["names"]
    assert names == [f"Ann {n}th Lee" for n in range(2000)]


def test_namesakes_and_names_that_cannot_stand_are_all_found():
    unreadable = "José".encode("cp1252").decode(errors="replace")
    check = check_names(["Ann Lee", unreadable, "ann  LEE", " ", "x" * 81, "Bob", ""], "progressive")
    assert check["namesakes"] == [[0, 2]]
    reasons = {fault["place"]: fault["reason"] for fault in check["faults"]}
    assert list(reasons) == [1, 3, 4, 6]
    assert "save the file as CSV UTF-8" in reasons[1]
    assert "80 characters" in reasons[4]
    assert check["wrong_number"] is None


def test_a_wrong_number_for_a_rotation_names_the_movements_that_take_it():
    check = check_names(list("ABCDEF"), "rotation")
    assert "5 or 8" in check["wrong_number"]
    assert check["other_movements"] == ["semi-partner", "progressive"]
    assert check_names(list("ABC"), "rotation")["other_movements"] == []


def test_single_names_can_be_paired_in_order_and_pairs_parted():
    offer = check_names(["Ann", "Cy and Di", "Bob", "Ed"], "round-robin")["regrouping"]
    assert offer["names"] == ["Ann & Bob", "Cy and Di", "Ed"]
    assert "leaves Ed without a partner" in offer["reason"]
    assert check_names(PAIRS, "partners")["regrouping"] is None
    assert check_names(["Ann & Bob", "Cy"], "rotation")["regrouping"]["names"] == ["Ann", "Bob", "Cy"]
    assert check_names(["Sandy", "=1+1", "<b>Mo</b>"], "rotation")["regrouping"] is None


def test_each_game_has_every_movement_with_its_usual_one_first():
    kinds = event_kinds()["kinds"]
    for game, usual in ("whist", "semi-partner"), ("bid", "round-robin"):
        own = [kind for kind in kinds if kind["game"] == game]
        assert {kind["movement"] for kind in own} == set(MOVEMENTS)
        assert [kind["movement"] for kind in own if kind["usual"]] == [own[0]["movement"]] == [usual]


@pytest.mark.parametrize(
    "kind", event_kinds()["kinds"], ids=lambda kind: f"{kind['game']} {kind['movement']}"
)
def test_a_kind_begins_with_its_defaults_and_with_each_value_that_it_offers(kind):
    def begun(**changes):
        rules = {name: value for name, value in {**kind["rules"], **changes}.items() if value is not None}
        plan = {"game": kind["game"], "movement": kind["movement"], "entrants": list("ABCDEFGH")}
        return first_round(read_plan({**plan, "rules": rules}))

    assert set(kind["rules"]) == {option["name"] for option in kind["options"]}
    for option in kind["options"]:
        for value in option["values"] or (option["min"], option["max"]):
            assert begun(**{option["name"]: value}).rules[option["name"]] == value
    if kind["game"] == "bid":
        with pytest.raises(SetupError, match="A game to 7 cannot end with 70"):
            begun().after(0, (70, 2))
        assert begun(target=None).after(0, (70, 2)).current.results[0].scores == (70, 2)
    elif begun().movement.is_drive:
        assert begun().scoring.total_tricks == 13  # so that no result can be a tie


def test_a_comma_on_one_typed_line_costs_a_pair_nobody():
    read = read_name_list("Mae & Joe\nKeisha and Dar\nRay Jr., Tasha\nMama/Pop", for_pairs=True)
    assert read["names"] == ["Mae & Joe", "Keisha and Dar", "Ray Jr., Tasha", "Mama/Pop"]
    assert {"Ray Jr. & Tasha", "Ray Jr."} < {layout["example"] for layout in read["layouts"]}
