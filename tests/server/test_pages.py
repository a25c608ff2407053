"""The pages' addresses, mistyped ones too, and the preview that a link shows in a message."""

from html.parser import HTMLParser

import pytest
from playouts import played_out, shuffled

from oddtrick.services.daily.sent_hands import SentHand

INDEX = "<html><head><title>Oddtrick</title></head><body>the client</body></html>"
BROWSER = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}


@pytest.fixture(autouse=True)
def index(server):
    (server.folder / "static").mkdir(exist_ok=True)
    (server.folder / "static" / "index.html").write_text(INDEX)


def preview(server, path):
    """The page's Open Graph tags. No other element may have been added."""
    elements = []
    parser = HTMLParser()
    parser.handle_starttag = lambda name, attributes: elements.append((name, dict(attributes)))
    parser.feed(server.http.get(path).raise_for_status().text)
    assert [name for name, _ in elements if name != "meta"] == ["html", "head", "title", "body"]
    return {tag["property"]: tag["content"] for _, tag in elements if "property" in tag}


def test_an_invitation_names_the_game_and_who_is_waiting(server):
    table = server.request("POST", "", game="german", seats=["human", "human"]).json()["id"]
    assert preview(server, f"/t/{table}")["og:title"] == "Join a game of Two-player Whist"
    name = '"><script>José & Co'
    server.request("POST", f"/{table}/seats/0", name=name)
    tags = preview(server, f"/t/{table}")
    assert tags["og:title"] == f"Join {name} for Two-player Whist"
    assert tags["og:image"] == "https://whist.example/preview.png"
    assert "take a seat" in tags["og:description"]
    server.request("POST", f"/{table}/seats/1", name="Bo")
    tags = preview(server, f"/t/{table}")
    assert tags["og:title"] == f"Two-player Whist with {name} and Bo"
    assert "watch" in tags["og:description"]


def test_an_invitation_tells_namesakes_apart(server):
    table = server.request("POST", "", game="widow", seats=["human"] * 3).json()["id"]
    for seat in 0, 2:
        server.request("POST", f"/{table}/seats/{seat}", name="Sam")
    assert preview(server, f"/t/{table}")["og:title"].startswith("Join Sam (1) and Sam (2) for")


def test_a_sent_hands_preview_names_the_sender_and_the_game(server):
    name = '"><script>José'
    code = SentHand(played_out(shuffled("bid", hands=1)), 2, name).code
    for path in f"/d/{code}", f"/d/{code}).":
        assert (
            preview(server, path)["og:title"] == f"{name} played this hand of Bid Whist. Can you do better?"
        )
    assert preview(server, f"/d/{code[:-9]}")["og:title"] == "A hand of whist to play"
    assert preview(server, "/daily")["og:title"] == "The daily deal"


@pytest.mark.parametrize(
    "path", ["/t/unknown", "/w/pad", "/r/review", "/r/review/2", "/e/drive", "/e/drive/card/3"]
)
def test_every_link_that_is_shared_has_a_preview(server, path):
    assert "whist" in preview(server, path)["og:title"]
    assert server.http.head(path).status_code == 200


@pytest.mark.parametrize("path", ["/nope", "/games/", "/t/", "/t/table/", "/r/", "/a/b/c/d"])
def test_a_person_who_mistypes_gets_the_client_and_a_program_a_refusal(server, path):
    answer = server.http.get(path, headers=BROWSER)
    assert (answer.status_code, answer.text) == (404, INDEX)
    assert server.http.get(path).json() == {"detail": "There is nothing at this address."}


def test_the_api_keeps_its_own_refusals(server):
    assert "detail" in server.http.get("/api/nope", headers=BROWSER).json()
    assert server.http.post("/api/nope").status_code == 404
    assert server.http.get("/api/tables", headers=BROWSER).status_code == 405
