import pytest
from playouts import GAMES, whole_game

from oddtrick.rules.record import to_record
from oddtrick.services.reviews.keys import findings_keys, review_key

SEATS = [{"kind": "human", "name": "Zoë"}, {"kind": "easy", "name": None}]


def test_keys_are_as_they_were_stored():
    hands = [{"dealer": dealer, "deal": {"hands": ["AS", "KS"]}, "moves": ["AS"]} for dealer in (0, 1)]
    record = {"format": 1, "game": "german", "rules": {"target": 15, "count": "all"}, "hands": hands}
    assert [review_key(record, SEATS), *findings_keys(record, True)] == [
        "1538219b6061fdd5ec9169578f2ad052",
        "c79d47a0ff1376728f8054a1876c276c",
        "ca60284a4bfc35604be14a7272ce1b23",
    ]


@pytest.mark.parametrize("name", GAMES)
def test_a_key_changes_with_all_that_a_review_depends_on_and_nothing_else(name):
    record = to_record(whole_game(name, hands=2))
    first, second = keys = findings_keys(record, True)
    assert findings_keys(record | {"hands": record["hands"][:1]}, True) == [first]
    assert findings_keys(record | {"rules": {"hands": 2}}, True) == keys
    others = [
        *findings_keys(record, False),
        *findings_keys(record | {"rules": {"hands": 3}}, True),
        *findings_keys(record | {"hands": record["hands"][::-1]}, True),
        review_key(record, SEATS),
        review_key(record, SEATS[::-1]),
    ]
    assert len({first, second, *others}) == 10
