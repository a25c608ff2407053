"""The daily deal and sent hands over HTTP, with bots in worker processes."""

from daily_play import DAY, SECRET, moves_of, played

from oddtrick.services.daily.deals import daily_deal


def test_players_at_once_meet_the_replies_that_another_process_works_out(server):
    bodies = [{"game": "widow", "day": DAY, "id": f"{SECRET} {number}"} for number in range(2)]
    tables = [server.http.post("/api/daily", json=body).json() for body in bodies]

    def is_over(table):
        if (state := server.state(table["id"], table["token"]))["legal_moves"]:
            server.play(state, table["token"]).raise_for_status()
        return state["is_over"]

    assert server.until(lambda: all(list(map(is_over, tables))))
    expected = moves_of(played(daily_deal("widow", DAY), 0))
    assert [server.state(table["id"])["view"]["moves"] for table in tables] == [expected] * 2


def test_a_day_that_has_not_begun_is_refused_with_the_reason(server):
    answer = server.http.post("/api/daily", json={"game": "bid", "day": "2999-01-01", "id": SECRET})
    assert answer.status_code == 422 and "not yet 2999-01-01 anywhere" in answer.json()["detail"]
