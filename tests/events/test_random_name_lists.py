"""Lists of names made at random. The rest are in tests/services, which a page runs without Hypothesis."""

from hypothesis import given, settings
from hypothesis import strategies as st

from oddtrick.rules import SetupError
from oddtrick.services.events.name_list import read_name_list

PIECES = ["Ann", "Name", "Surname", "Total", "Club", "1", "1. ", " & ", "---", *'\n\n\n,;\t" ']


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.booleans())
def test_every_choice_that_is_offered_can_be_made(text, for_pairs):
    try:
        read = read_name_list(text, for_pairs)
    except SetupError as error:
        assert "no names" in str(error)
        return
    for choice in read["layouts"]:
        assert all(read_name_list(text, for_pairs, choice["layout"])["names"])
    for first in read["first_lines"]:
        assert read_name_list(text, for_pairs, first_line=first["line"])["first_line"] == first["line"]
