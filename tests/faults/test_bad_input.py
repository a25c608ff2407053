"""Generated requests and socket messages: each is answered or refused in words, and nothing is logged."""

import json
import random
from functools import cache

import awkward
import pytest
import schemathesis
from awkward import EFFORT
from faults.good_requests import ACTIONS, ENTRIES, RECORD, GoodRequests
from faults.servers import PATIENCE, Server
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from websockets.exceptions import ConnectionClosed

# The server remembers what it was sent, so a failure cannot be shrunk by sending it more.
ONCE_EACH = settings(phases=[Phase.generate], suppress_health_check=list(HealthCheck))
# The stricter database, and what it cannot store. A longer run tries the rest.
DATABASES = ["postgresql", "sqlite"] if EFFORT > 1 else ["postgresql"]
SWEPT = awkward.VALUES if EFFORT > 1 else ["a\0b", "\ud800", 2**63]
STORE_NOTHING = (
    *("/exercises", "/puzzles/next", "/line"),
    *("/event-previews", "/name-lists", "/name-checks", "/seasons", "/seasons/csv"),
)


@pytest.fixture(scope="module", params=DATABASES)
def server(request, tmp_path_factory):
    if request.param == "sqlite":
        database = f"sqlite:///{tmp_path_factory.mktemp('bad-input')}/games.db"
    else:
        database = request.getfixturevalue("postgres").new_database()
    with Server(database) as server:
        yield server.start()
    assert server.log == ""


@pytest.fixture(scope="module")
def good(server):
    return GoodRequests(server)


@cache
def generated_cases(schema_text):
    """By operation. They are slow to make, so both databases get the same."""

    @settings(ONCE_EACH, max_examples=3 * EFFORT)
    @given(data=st.data())
    def collect(operation, mode, data):
        case = data.draw(operation.as_strategy(mode))
        body = case.body if isinstance(case.body, dict | list | str | bytes | int | float) else None
        cases.setdefault((operation.method.upper(), operation.path), []).append((case.path_parameters, body))

    cases = {}
    for result in schemathesis.openapi.from_dict(json.loads(schema_text)).get_all_operations():
        operation = result.ok()
        collect(operation, GenerationMode.POSITIVE)
        if operation.body:
            collect(operation, GenerationMode.NEGATIVE)
    return cases


@pytest.fixture(scope="module")
def routes(server):
    cases = generated_cases(server.send("GET", "/openapi.json").text)
    assert len(cases) > 20
    return cases


class Trial:
    """Spoils one route's good request in many ways, and keeps the answers that no request should get."""

    def __init__(self, good, method, template, game="bid"):
        self.good, self.route, self.faults = good, (method, template, game), []
        self.request = good.for_route(*self.route)
        # Nobody has been away for long enough to be replaced.
        assert self.send().is_success or template.endswith("stand-in"), self.request

    def send(self, **changes):
        request = self.request._replace(**changes)
        answer = request.send(self.good.server)
        if answer.is_server_error or (answer.is_error and not isinstance(answer.json()["detail"], str)):
            self.faults.append(f"{answer.status_code} for {request!a:.600}")
        if answer.is_success and request.method == "POST":
            self.read_back(request, None if request.template.endswith("/csv") else answer.json())
            self.request = self.good.for_route(*self.route)
        return answer

    def read_back(self, request, made):
        """What was let in must not break whoever looks at it next."""
        token = None
        if request.template.startswith("/api/pads"):
            paths = [f"/api/pads/{made['id']}", f"/api/pads/{made['id']}/csv"]
        elif request.template.startswith(("/api/events", "/api/event-files")):
            paths = [
                f"/api/events/{made['id']}{part}" for part in ("", "/entrants/0", "/sheets", "/csv", "/file")
            ]
            token = made.get("token") or (request.token if request.template.endswith("/actions") else None)
        elif request.template.endswith(STORE_NOTHING):
            paths = []
        elif request.template.endswith(("review", "/reviews")):
            paths = [f"/api/reviews/{made['id']}/hands/0"]
        else:
            paths = [f"/api/tables/{made.get('id') or request.path['table_id']}"]
        for path in paths:
            if self.good.server.send("GET", path, token).is_server_error:
                self.faults.append(f"{path} fails after {request!a:.600}")


@pytest.mark.slow
def test_each_awkward_value_in_each_place_of_each_request(good, routes):
    faults = []
    for method, template in routes:
        for game in {"changes": ENTRIES, "actions": ACTIONS}.get(template.rpartition("/")[2], ["bid"]):
            trial = Trial(good, method, template, game)
            for value in SWEPT:
                for name in trial.request.path:
                    trial.send(path=trial.request.path | {name: value})
                for place in awkward.places(trial.request.body):
                    if game == "bid" or game in ACTIONS or place[0] == "entry":
                        trial.send(body=awkward.replaced(trial.request.body, place, value))
            faults += trial.faults
    assert faults == [], "\n".join(faults)


def test_requests_generated_from_the_schema(good, routes):
    rng, faults = random.Random(1), []

    def mixed(real, generated):
        if not isinstance(real, dict) or not isinstance(generated, dict):
            return generated
        return real | {
            key: mixed(real.get(key), part) for key, part in generated.items() if rng.random() < 0.4
        }

    for route, cases in routes.items():
        trial = Trial(good, *route)
        for parameters, body in cases:
            path = trial.request.path | (parameters or {})
            trial.send(path=path, body=body)
            trial.send(body=body)
            trial.send(path=mixed(trial.request.path, path), body=mixed(trial.request.body, body))
        faults += trial.faults
    assert faults == [], "\n".join(faults)


@settings(ONCE_EACH, max_examples=40 * EFFORT)
@given(record=awkward.damaged(json.dumps(RECORD).encode(), st.binary(max_size=4)))
def test_a_damaged_record_is_reviewed_or_refused(server, record):
    assert server.send("POST", "/api/reviews", content=record).status_code in (201, 422)


VALUES = st.sampled_from(awkward.VALUES) | st.text()
MESSAGES = st.one_of(
    st.text(),
    st.binary(),
    VALUES.map(json.dumps),
    st.dictionaries(st.just("token") | st.text(), VALUES, max_size=2).map(json.dumps),
    VALUES.map(lambda token: json.dumps({"token": token}).encode("utf-16")),
    st.sampled_from(["[" * 60_000, '{"token":' + "9" * 9000 + "}"]),
)


@settings(ONCE_EACH, max_examples=60 * EFFORT)
@given(greeting=MESSAGES)
def test_any_greeting_gets_a_spectators_state_or_a_reason(server, good, greeting):
    with server.socket(good.finished[0]) as live:
        live.send(greeting)
        try:
            assert json.loads(live.recv(PATIENCE))["seat"] is None
        except ConnectionClosed as closed:
            assert closed.rcvd.code in (4400, 4401)
            assert closed.rcvd.reason.endswith(".")


@settings(ONCE_EACH, max_examples=20 * EFFORT)
@given(messages=st.lists(MESSAGES, min_size=1, max_size=5))
def test_later_messages_do_no_harm(server, good, messages):
    table, tokens = good.finished
    with server.socket(table) as live:
        for message in (json.dumps({"token": tokens[0]}), *messages, "ping"):
            live.send(message)
        while (text := live.recv(PATIENCE)) != "pong":
            assert json.loads(text)["seat"] == 0


@pytest.mark.parametrize("table", ["%00", "a%00b", "%ED%A0%80", "%FF", "x" * 5000], ids=lambda text: text[:9])
def test_a_socket_to_an_awkward_address_finds_no_table(server, table):
    with server.socket(table) as live, pytest.raises(ConnectionClosed) as closed:
        live.send('{"token": null}')
        live.recv(PATIENCE)
    assert closed.value.rcvd.code == 4404
