"""The screen between hands and after a game: why it ended, what comes next, and talk at the table."""

import uuid

import pytest
from playwright.sync_api import expect
from slips import check_offline, check_reload, check_room, check_sheet, tap_twice
from staged_tables import LONG_NAMES
from visitor import PHONE

import oddtrick

RANKS = "AKQJT98765432"
JSON = {"Content-Type": "application/json"}


def cards(suit, ranks=RANKS):
    return [rank + suit for rank in ranks]


def played_out(game, *first_moves):
    for move in first_moves:
        game = game.after(move)
    while game.turn is not None:
        game = game.after(game.legal_moves[0])
    return game


def bid_whist(declarer, **rules):
    """Seat 0 has every spade and a joker, and takes every book when spades are trump."""
    hands = [["BJ", *cards("S", RANKS[:11])], *(cards(suit, RANKS[:12]) for suit in "HDC")]
    kitty = ["LJ", "3S", "2S", "2H", "2D", "2C"]
    game = oddtrick.new_game("bid", 3, **rules).deal(hands=hands, kitty=kitty)
    calls = ["7 high" if seat == declarer else "pass" for seat in range(4)]
    return played_out(game, *calls, "spades", "discard " + " ".join(kitty))


def finish(player, home, game):
    """Seats a visitor before the last trick of a game's hand, and plays it."""
    review = home.api.post("/reviews", content=oddtrick.dumps(game), headers=JSON).json()["id"]
    start = {"moves": len(game.latest_hand.moves) - 4, "seat": 0}
    table = home.api.post(f"/reviews/{review}/hands/0/practice", json=start).json()
    player.open_seat(table["id"], table["token"])
    player.act(player.await_turn())
    expect(player.page.locator(".result")).to_be_visible()


def seated(home, seats, names, game="german", **rules):
    """Returns a new table, and its people's tokens."""
    table = home.api.post("/tables", json={"game": game, "seats": seats, "rules": rules}).json()["id"]
    sit = [home.api.post(f"/tables/{table}/seats/{n}", json={"name": name}) for n, name in enumerate(names)]
    return table, [answer.json()["token"] for answer in sit]


def play_hand(home, table, tokens):
    """Makes the people's moves over HTTP until the hand is over, and returns a spectator's state."""
    while (state := home.api.get(f"/tables/{table}").json())["turn"] is not None:
        if state["turn"] < len(tokens):
            key = {"Authorization": f"Bearer {tokens[state['turn']]}"}
            move = home.api.get(f"/tables/{table}", headers=key).json()["legal_moves"][0]
            body = {"id": uuid.uuid4().hex, "version": state["version"], "move": move}
            home.api.post(f"/tables/{table}/moves", json=body, headers=key).raise_for_status()
    return state


def open_seats(visit, home, table, tokens):
    players = [visit(home, PHONE) for _ in tokens]
    for player, token in zip(players, tokens, strict=True):
        player.open_seat(table, token)
    return players


@pytest.mark.same_screens
def test_a_result_says_why_the_game_ended_and_all_that_scored(visit, home):
    player = visit(home, PHONE)
    page = player.page
    finish(player, home, bid_whist(declarer=1))
    why = "Wren & Finch fell to −7, and a side loses at −7 or below."
    expect(page.locator(".ending")).to_have_text(why)
    expect(page.get_by_role("log", name="Commentary")).to_contain_text(why)
    expect(page.locator(".sweep")).to_have_count(0)

    finish(player, home, bid_whist(declarer=0, boston="double"))
    expect(player.page.locator(".sweep")).to_have_text("A Boston! You & Robin took all 13 books.")
    expect(player.page.locator(".result .sheet")).to_contain_text("doubled for the Boston")
    assert player.page.evaluate("document.querySelector('.sweep').getAnimations().length") == 0
    check_room(player, ".sweep", ".ending", ".arithmetic small", ".result .sheet td")
    player.check_screen([PHONE])

    whist = oddtrick.new_game("whist", 0, honours="classic", target=20)
    finish(player, home, played_out(whist.deal(hands=list(map(cards, "SHDC")), turn_up="2S")))
    expect(page.locator(".result .sheet tbody td").first).to_have_text("+1113 tricks4 honours: +4")
    expect(page.locator(".ending")).to_have_count(0)


@pytest.mark.same_screens
def test_going_back_asks_first_in_a_real_game_and_copies_a_finished_one(visit, home):
    player = visit(home, PHONE)
    table, tokens = seated(home, ["human", "random"], ["Ann"], hands=2)
    play_hand(home, table, tokens)
    player.open_seat(table, tokens[0])
    check_sheet(player, player.button("Play it again"))
    player.button("Take back").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("becomes practice")
    player.button("Cancel").click()
    assert not home.api.get(f"/tables/{table}").json()["is_practice"]
    assert tap_twice(player, player.button("Next hand"))
    expect(player.page.locator(".hand button")).to_have_count(13)
    dealt = player.hand

    ended = play_hand(home, table, tokens)
    player.page.reload()
    expect(player.page.locator(".ending")).to_contain_text("set to last 2 hands")
    check_offline(player, player.button("Play it again").click)
    tap_twice(player, player.button("Play it again"))
    expect(player.page.locator(".hand button")).to_have_count(13)
    assert player.table_id != table
    assert player.hand == dealt
    kept = home.api.get(f"/tables/{table}").json()
    assert (kept["is_over"], kept["is_practice"], kept["scores"]) == (True, False, ended["scores"])


def test_friends_talk_between_hands_wait_for_each_other_and_keep_a_tally(visit, server):
    table, tokens = seated(server, ["human", "human"], ["Ann", "Bob"], hands=1)
    (first_winner,) = play_hand(server, table, tokens)["winners"]
    wins = [int(side == first_winner) for side in (0, 1)]
    ann, bob = open_seats(visit, server, table, tokens)
    expect(ann.button("Rematch")).to_be_visible()
    expect(ann.page.locator(".tally-of-games")).to_have_count(0)
    tap_twice(ann, ann.button("Good game!"))
    expect(bob.page.get_by_role("log", name="Table talk")).to_have_text("Ann: Good game!")
    check_room(bob, ".said p", ".ending")
    check_reload(bob)
    bob.check_screen([PHONE])

    tap_twice(ann, ann.button("Rematch"))
    expect(ann.page.locator(".hand button")).to_have_count(13)
    ann.page.get_by_role("link", name="Home").click()
    expect(ann.page.locator(".resume .standing")).to_have_text(["Hand 1"])
    bob.button("Join the rematch").click()
    expect(bob.page.locator(".hand button")).to_have_count(13)
    expect(bob.page.locator(".talk")).to_have_count(0)
    wins[play_hand(server, bob.table_id, tokens)["winners"][0]] += 1
    tally = bob.page.get_by_role("table", name="Games won")
    expect(tally.locator("th, td")).to_have_text(["You", str(wins[1]), "Ann", str(wins[0])])
    check_room(bob, ".tally-of-games th", ".tally-of-games td")


def test_next_hand_keeps_its_place_while_a_friend_is_awaited(visit, server):
    table, tokens = seated(server, ["human", "human"], ["Ann", "Bob"], hands=2)
    play_hand(server, table, tokens)
    ann, bob = open_seats(visit, server, table, tokens)
    buttons = [ann.button("Next hand"), ann.button("Review this hand")]
    buttons[0].click(trial=True)
    places = [button.bounding_box() for button in buttons]
    tap_twice(ann, buttons[0])
    expect(ann.page.locator(".next-step")).to_contain_text("Waiting for Bob…")
    bob.button("Back in a minute.").click()
    expect(ann.page.locator(".said")).to_contain_text("Bob: Back in a minute.")
    expect(buttons[0]).to_be_disabled()
    assert [button.bounding_box() for button in buttons] == places
    bob.button("Next hand").click()
    expect(ann.page.locator(".hand button")).to_have_count(13)


def test_long_names_and_namesakes_fit_a_result(visit, server):
    names = [LONG_NAMES[3], LONG_NAMES[1], LONG_NAMES[1]]
    table, tokens = seated(server, ["human"] * 3, names, "widow", hands=1)
    winners = play_hand(server, table, tokens)["winners"]
    watcher = visit(server, PHONE)
    watcher.page.goto(f"{server.url}/t/{table}")
    expect(watcher.button("Watch the rematch")).to_be_disabled()
    check_room(watcher, ".ending", ".arithmetic strong", ".result tfoot td")
    expect(watcher.page.locator(".result h2")).to_contain_text(names[winners[0]])
    expect(watcher.page.locator(".arithmetic b")).to_have_text(["Bartholomew", "Maria (1)", "Maria (2)"])
    for column, number in ((2, "(1)"), (3, "(2)")):
        heading = watcher.page.locator(".result thead th").nth(column)
        expect(heading).to_contain_text(number)
        expect(heading.locator(".long-name")).not_to_contain_text(number)


def test_a_card_on_its_way_stays_played_when_a_friend_changes_their_name(visit, server):
    table, tokens = seated(server, ["human", "human"], ["Ann", "Bob"])
    turn = server.api.get(f"/tables/{table}").json()["turn"]
    (player,) = open_seats(visit, server, table, [tokens[turn]])
    player.page.route("**/moves", lambda route: None)
    with player.page.expect_request("**/moves"):
        player.act(player.await_turn())
    key = {"Authorization": f"Bearer {tokens[1 - turn]}"}
    server.api.post(f"/tables/{table}/name", json={"id": "1", "name": "Cy"}, headers=key).raise_for_status()
    expect(player.page.locator("[data-place=top]")).to_contain_text("Cy")
    player.page.wait_for_timeout(100)
    assert (len(player.hand), player.has_turn()) == (12, False)
    player.page.unroute("**/moves")  # this lets the move go, and any second try at it
    expect(player.page.locator(".prompt")).to_contain_text("Cy’s turn")


def test_someone_who_walked_off_sees_what_the_bot_did_and_takes_the_seat_back(visit, shared_server):
    server = shared_server
    table, tokens = seated(server, ["human", "human"], ["Ann", "Bob"])
    turn = server.api.get(f"/tables/{table}").json()["turn"]
    absent, waiting = open_seats(visit, server, table, [tokens[turn], tokens[1 - turn]])
    expect(absent.button("I’m here")).to_be_visible()
    expect(waiting.page.locator(".absence")).to_contain_text("seems away")
    tap_twice(waiting, waiting.button("Let a bot sit in"))
    expect(absent.page.locator(".absence")).to_contain_text("A bot made 1 move for you.")
    check_room(absent, ".absence p")
    absent.button("Take my seat back").click()
    expect(absent.button("Take my seat back")).to_have_count(0)
    assert not server.api.get(f"/tables/{table}").json()["seats"][turn]["stand_in"]
