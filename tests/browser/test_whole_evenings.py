"""Two evenings from the names to the prizes. The tests keep their own score, from the names on the screen."""

import re
from collections import Counter
from itertools import combinations

from key_presses import press_enter
from playwright.sync_api import expect
from staged_events import PAIRS, PEOPLE
from visitor import PHONE


def press(organiser, *buttons):
    for name in buttons:
        press_enter(organiser.page.get_by_role("button", name=name))


def give_names(organiser, names):
    organiser.page.get_by_label("Type or paste the").fill("\n".join(names))
    press(organiser, "Next: the tables")


def open_setup(visit, home):
    organiser = visit(home, PHONE)
    organiser.open_first_page()
    for link in "Run a drive or a tournament", "Set up a new one":
        organiser.page.get_by_role("link", name=link).press("Enter")
    return organiser, organiser.page


def seating(page, heading):
    """Waits for a round, and returns the names at each of its tables, the first side's first."""
    expect(page.get_by_role("heading", name=heading)).to_be_visible()
    return [row.locator("bdi").all_inner_texts() for row in page.locator(".desk-table").all()]


def enter(page, table, *scores):
    page.locator(".desk-table").nth(table).locator(".desk-score").first.focus()
    page.keyboard.type("".join(f"{score}\n" for score in scores))


def correct(organiser, round_name, table, *scores):
    page = organiser.page
    press(organiser, "See or correct round")
    page.get_by_label("Round shown").select_option(round_name)
    press(organiser, f"Change table {table + 1}")
    for side, score in enumerate(scores):
        page.get_by_role("dialog").locator(".desk-score").nth(side).fill(str(score))
    press(organiser, "Save the correction")
    expect(page.get_by_role("region", name="Messages")).to_contain_text("corrected to")
    press(organiser, "Go to round")


def restart(organiser, home):
    """On the static site, a reload ends the worker that holds the event."""
    expect(organiser.page.get_by_text("Result in")).to_be_visible()
    if not home.is_site:
        home.kill()
        home.start()
    organiser.page.reload()
    expect(organiser.page.get_by_text("Result in")).to_be_visible()


def prizes(page):
    return {
        prize.locator("dt").inner_text().removesuffix(", shared"): set(prize.locator("b").all_inner_texts())
        for prize in page.locator(".event-prizes > div").all()
    }


def standings(organiser, column):
    press(organiser, "Standings")
    table = organiser.page.locator(".event-standings")
    at = table.locator("thead th").all_inner_texts().index(column)
    return {
        row.get_by_role("link").inner_text(): row.locator("td, th").nth(at).inner_text()
        for row in table.locator("tbody tr").all()
    }


def totals_of(cards):
    return {name: sum(card.get(name, 6.5) for card in cards) for name in PEOPLE}


def those_with(choose, totals):
    return {name for name, total in totals.items() if total == choose(totals.values())}


def card_of(tables, tricks):
    return {
        name: won if seat < 2 else 13 - won
        for names, won in zip(tables, tricks, strict=True)
        for seat, name in enumerate(names)
    }


def test_a_drive_of_fourteen_goes_from_names_to_prizes(visit, home):
    organiser, page = open_setup(visit, home)
    press(organiser, "The usual Whist drive")
    give_names(organiser, PEOPLE)
    page.locator("summary").press("Enter")
    page.fill("[name=rounds]", "7")
    expect(page.locator(".setup-summary")).to_contain_text("for 7 rounds")
    press(organiser, "Start round 1")

    seated, cards = [], []
    for number in range(7):
        seated.append(seating(page, f"Round {number + 1} of 7"))
        if number == 3:
            correct(organiser, "Round 2", 1, 13)
            cards[1] |= card_of(seated[1][1:2], [13])
            assert seating(page, "Round 4 of 7") == seated[3]
        tricks = [(5 * number + 4 * table) % 11 + 1 for table in range(3)]
        cards.append(card_of(seated[number], tricks))
        for table, won in enumerate(tricks):
            enter(page, table, won)
            if (number, table) == (4, 0):
                restart(organiser, home)
                assert seating(page, "Round 5 of 7") == seated[4]

    assert Counter(name for card in cards for name in card) == dict.fromkeys(PEOPLE, 6)
    expect(page.get_by_role("heading", name="The drive is over")).to_be_visible()
    totals, won = totals_of(cards), prizes(page)
    assert (won["First"], won["Lowest total"]) == (those_with(max, totals), those_with(min, totals))
    assert won["Best first half"] == those_with(max, totals_of(cards[:4]))
    assert won["Best second half"] == those_with(max, totals_of(cards[4:]))
    assert standings(organiser, "Tricks") == {name: f"{int(total)}½" for name, total in totals.items()}


def test_a_tournament_of_seven_pairs_goes_from_names_through_a_play_off_to_prizes(visit, home):
    organiser, page = open_setup(visit, home)
    page.get_by_label("Bid Whist", exact=True).check()
    press(organiser, "The usual Bid Whist tournament")
    give_names(organiser, PAIRS)
    page.select_option("[name=playoff]", "4")
    expect(page.locator(".setup-summary")).to_contain_text("play-off")
    press(organiser, "Start round 1")

    def won_by(choose, pairs):
        return [7 if pair == choose(pairs) else 2 for pair in pairs]

    # In the league, the pair that is earlier in the alphabet wins. The first result is entered backwards.
    games = []
    for number in range(7):
        tables = seating(page, f"Round {number + 1} of 7")
        if number == 2:
            correct(organiser, "Round 1", 0, *won_by(min, games[0]))
            assert seating(page, "Round 3 of 7") == tables
        for table, pairs in enumerate(tables):
            enter(page, table, *won_by(min if games else max, pairs))
            games.append(pairs)
            if (number, table) == (4, 0):
                restart(organiser, home)
    assert sorted(tuple(sorted(pairs)) for pairs in games) == list(combinations(PAIRS, 2))

    first, second, third, fourth = PAIRS[:4]
    semi_finals = seating(page, re.compile("Semi-final"))
    assert semi_finals == [[first, fourth], [second, third]]
    for table, pairs in enumerate(semi_finals):
        enter(page, table, *won_by(max, pairs))
    assert seating(page, re.compile("^Final")) == [[third, fourth]]
    enter(page, 0, 3, 7)

    expect(page.get_by_role("heading", name="The tournament is over")).to_be_visible()
    assert prizes(page) == {"First": {fourth}, "Second": {third}, "Third": {first}}
    assert standings(organiser, "Won") == {pair: f"{6 - place} of 6" for place, pair in enumerate(PAIRS)}
