import pytest

from oddtrick import SetupError
from oddtrick.tables.seats import read_name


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
