import pytest

from oddtrick import SetupError
from oddtrick.rules.player_names import read_name
from oddtrick.tables.labels import labels_for


@pytest.mark.parametrize(
    "name", ["Zoë", "李小龍", "می\u200cخواهم", "प्रिया", "👩\u200d👧", "<b>x</b>", "𝒜" * 40]
)
def test_a_name_may_be_in_any_script(name):
    assert read_name(f" {name}\n") == name


@pytest.mark.parametrize(
    "name",
    ["", " \u3000", "\u200b", "\u3164", "\u0301", "a\0", "a\nb", "\x1b[2J", "a\ud800", "a\u202eb", "a" * 41],
)
def test_a_name_that_cannot_be_shown_is_refused(name):
    with pytest.raises(SetupError, match="name"):
        read_name(name)


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (("Sam", None, "Ann", None), ("Sam", "Wren", "Ann", "Finch")),
        (("Sam", "Ann", "sam"), ("Sam (1)", "Ann", "sam (2)")),
        (("José", "JOSE\u200b"), ("José (1)", "JOSE\u200b (2)")),
        (("Mary Ann", "Maryann"), ("Mary Ann (1)", "Maryann (2)")),
        (("Sam", "Sam", "Sam(1)"), ("Sam (2)", "Sam (3)", "Sam(1)")),
        (("wren", None, None, "Swift"), ("wren", "Heron", "Robin", "Swift")),
        (("कमल", "कुमल"), ("कमल", "कुमल")),
    ],
)
def test_no_two_seats_have_labels_that_look_alike(names, labels):
    assert labels_for(names) == labels
