import pytest
from playwright.sync_api import expect
from slips import pause_between_taps
from staged_tables import play_until
from visitor import PHONE, SIDEWAYS

# These are about a connection, or about what the client draws whichever home it has.
on_a_server = pytest.mark.parametrize("home", ["server"], indirect=True)


@pytest.fixture
def seated(visit, home):
    """A visitor at the first position for which `wanted(state)` holds, and that state."""

    def make(game, wanted, *arguments, **options):
        player = visit(home, *arguments, **options)
        table, token, state = play_until(home, game, wanted)
        player.open_seat(table, token)
        player.await_turn()
        return player, state

    return make


def last_to_play(state):
    return len(state["view"]["trick"]) == 3


def own_moves(home, state):
    view = home.api.get(f"/tables/{state['id']}").json()["view"]
    made = list(zip(view["movers"], view["moves"], strict=True))[len(state["view"]["moves"]) :]
    return [move for seat, move in made if seat == 0]


@pytest.mark.same_screens
def test_choosing_an_illegal_card_says_why_not(seated):
    player, state = seated("whist", lambda state: state["refusals"])
    card, reason = next(iter(state["refusals"].items()))
    expect(player.page.locator("[data-legal=true]")).to_have_count(len(state["legal_moves"]))
    player.page.click(f"[data-card='{card}']")
    expect(player.page.locator(".prompt")).to_have_text(reason)
    assert player.hand == state["view"]["hand"]
    player.check_screen([PHONE])


@on_a_server
def test_a_full_trick_stays_and_is_spoken_and_can_be_seen_again(seated):
    player, _ = seated("whist", last_to_play, hurry=False)
    page = player.page
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    player.act("play")
    page.clock.run_for(20)  # a move is sent once its frame is drawn
    expect(page.locator(".felt [data-won]")).to_have_count(4)
    page.clock.run_for(600)
    cards = page.eval_on_selector_all(".felt [data-won] img", "all => all.map(card => card.alt)")
    assert len(cards) == 4
    expect(page.get_by_role("log")).to_contain_text(f"You play the {cards[-1]}.")
    expect(page.get_by_role("log")).to_contain_text("the trick.")
    page.clock.run_for(700)
    expect(page.locator(".felt .played")).to_have_count(0)
    page.clock.resume()
    player.button("Last trick").click()
    assert page.eval_on_selector_all("dialog img", "all => all.map(card => card.alt)") == cards


@on_a_server
def test_the_dialogs_at_the_table_are_accessible(seated):
    player, _ = seated("bid", lambda state: state["view"]["sheet"] and state["view"]["past_tricks"])
    for name in ("Last book", "Score", "Rules", "Settings"):
        player.button(name).click()
        expect(player.page.locator("dialog")).to_be_visible()
        player.check_screen([PHONE, SIDEWAYS])
        player.button("Close").click()


@on_a_server
def test_suits_sides_and_the_turn_have_words_or_shapes(seated):
    player, state = seated("whist", last_to_play)
    page = player.page
    expect(page.locator(".fact").first).to_contain_text(state["view"]["trump"].title())
    expect(page.locator(".sides .marker")).to_have_text(["●", "▲"])
    expect(page.locator("[data-place=top] .plate")).to_contain_text("partner")
    expect(page.locator(".prompt")).to_have_text("Your turn.")


def test_a_double_click_plays_one_card(seated, home):
    player, state = seated("german", lambda state: not state["view"]["trick"], hurry=False)
    card = player.page.locator(f".hand [data-card='{state['legal_moves'][0]}']")
    card.dblclick()
    expect(card).to_have_count(0)
    player.await_turn()
    assert own_moves(home, state) == state["legal_moves"][:1]


@on_a_server
def test_a_move_whose_answer_is_lost_is_sent_again_and_counts_once(seated, home):
    player, state = seated("whist", last_to_play)
    sent = []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data_json)
        answer = route.fetch()
        route.fulfill(response=answer) if sent[1:] else route.abort()

    player.page.route("**/moves", lose_the_first_answer)
    with player.page.expect_response("**/moves"):
        player.act("play")
    assert sent[0] == sent[1]
    assert own_moves(home, state) == [sent[0]["move"]]


@on_a_server
def test_a_refused_move_comes_back_to_the_hand_with_its_reason(seated):
    player, state = seated("whist", last_to_play)
    player.page.route("**/moves", lambda route: route.fulfill(status=409, json={"detail": "Too late."}))
    player.act("play")
    expect(player.page.locator(".prompt")).to_have_text("Too late.")
    assert player.hand == state["view"]["hand"]


@on_a_server
def test_a_card_can_be_dragged_to_the_table(seated, home):
    player, state = seated("whist", last_to_play)
    with player.page.expect_response("**/moves"):
        player.page.locator("[data-legal=true]").first.drag_to(player.page.locator(".middle"))
    assert own_moves(home, state) == state["legal_moves"][:1]


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
@on_a_server
def test_each_of_eighteen_cards_can_be_tapped_without_a_slip(seated, size):
    player, state = seated("bid", lambda state: state["view"]["phase"] == "discard", size, has_touch=True)
    page = player.page
    assert len(player.hand) == 18
    expect(page.locator("[data-mark=kitty]")).to_have_count(6)
    expect(player.button("Put them away")).to_be_disabled()
    for card in state["view"]["hand"]:
        box = page.locator(f"[data-card='{card}']").bounding_box()
        for slip, picked in ((-10, [card]), (10, [])):
            pause_between_taps(page)
            page.touchscreen.tap(box["x"] + box["width"] / 2 + slip, box["y"] + box["height"] / 2 + slip)
            assert (
                page.eval_on_selector_all("[aria-pressed=true]", "all => all.map(c => c.dataset.card)")
                == picked
            )


def test_the_rest_is_played_out_when_it_is_all_yours(seated):
    player, state = seated("german", lambda state: state["claim"])
    player.button("Play them out").click()
    tricks = state["view"]["tricks"][0] + len(state["view"]["hand"])
    expect(player.page.locator(".arithmetic small").first).to_contain_text(f"{tricks} tricks")


@on_a_server
def test_settings_start_plain_and_take_effect(seated):
    player, state = seated("whist", lambda state: len(state["legal_moves"]) == 1 < len(state["view"]["hand"]))
    faces = "all => Object.fromEntries(all.map(c => [c.dataset.card, c.querySelector('img').src]))"
    before = player.page.eval_on_selector_all(".hand button", faces)
    player.button("Settings").click()
    expect(player.page.get_by_label("Sounds")).not_to_be_checked()
    player.page.get_by_label("Sounds").check()
    player.page.get_by_label("Four-colour deck").check()
    after = player.page.eval_on_selector_all(".hand button", faces)
    assert {card for card in before if before[card] != after[card]} == {
        card for card in before if card[1] in "DC"
    }
    with player.page.expect_request("**/moves") as sent:
        player.page.get_by_label("Play a forced card").check()
    assert [sent.value.post_data_json["move"]] == state["legal_moves"]


@pytest.mark.parametrize(("motion", "travels"), [("reduce", False), ("no-preference", True)])
@on_a_server
def test_cards_travel_unless_motion_is_reduced(seated, motion, travels):
    player, _ = seated("whist", last_to_play, reduced_motion=motion)
    player.page.evaluate(
        """() => { const animate = Element.prototype.animate; window.flights = 0;
            Element.prototype.animate = function (...how) { flights++; return animate.apply(this, how); };
        }"""
    )
    with player.page.expect_response("**/moves"):
        player.act("play")
    assert (player.page.evaluate("flights") > 0) == travels


def test_being_told_to_wait_lasts_only_until_the_next_card(visit, server):
    table = server.api.post("/tables", json={"game": "whist", "seats": ["human"] * 4}).json()["id"]
    names = ["Ann", "Bob", "Cy", "Di"]
    seats = [server.api.post(f"/tables/{table}/seats/{i}", json={"name": names[i]}) for i in range(4)]
    tokens = [seat.json()["token"] for seat in seats]
    leader = server.api.get(f"/tables/{table}").json()["turn"]
    player = visit(server)
    player.open_seat(table, tokens[leader - 1])
    player.page.locator(".hand button").last.click()
    expect(player.page.locator(".prompt")).to_have_text(f"Wait: it is {names[leader]}’s turn.")

    headers = {"Authorization": f"Bearer {tokens[leader]}"}
    state = server.api.get(f"/tables/{table}", headers=headers).json()
    lead = {"id": "lead", "version": state["version"], "move": state["legal_moves"][0]}
    following = (leader + 1) % 4
    # A request shows that they are there. Once they had been away for long, a bot would be offered instead.
    server.api.get(f"/tables/{table}", headers={"Authorization": f"Bearer {tokens[following]}"})
    server.api.post(f"/tables/{table}/moves", json=lead, headers=headers).raise_for_status()
    expect(player.page.locator(".prompt")).to_have_text(f"{names[following]}’s turn.")
