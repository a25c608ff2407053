"""Answers a server's routes from the static site's worker, so that a test stages both homes alike."""

import json
import re

import httpx

# Each route's call. Its arguments are the ids in the path, the body if there is one, and the token if any.
CALLS = {
    "POST /tables": "create_table",
    "GET /tables/{id}": "get_state",
    "POST /tables/{id}/seats/{number}": "take_seat",
    "POST /tables/{id}/seats/{number}/stand-in": "seat_stand_in",
    "GET /tables/{id}/seats/{number}/summary": "get_summary",
    "POST /tables/{id}/moves": "move",
    "POST /tables/{id}/name": "rename",
    "POST /tables/{id}/rematch": "rematch",
    "POST /tables/{id}/hints": "allow_hints",
    "POST /tables/{id}/review": "review_table",
    "POST /lessons": "begin_lesson",
    "POST /reviews": "review_record",
    "GET /reviews/{id}/hands/{number}": "get_review",
    "POST /reviews/{id}/hands/{number}/practice": "practise_from",
    "POST /pads": "create_pad",
    "GET /pads/{id}": "get_pad",
    "POST /pads/{id}/changes": "change_pad",
    "POST /events": "create_event",
    "GET /events/{id}": "get_event",
    "POST /events/{id}/actions": "act_on_event",
    "GET /events/{id}/rounds/{number}": "get_event_round",
    "GET /events/{id}/entrants/{number}": "get_score_card",
    "GET /events/{id}/table-keys": "get_table_keys",
    "GET /events/{id}/tables/{number}": "get_event_table",
    "POST /events/{id}/tables/{number}/results": "report_result",
}
STATUSES = {"wrong-token": 401, "not-found": 404, "rejected": 409}


def site_api(call):
    """Returns a client like `Server.api`. `call(name, *arguments)` gives the worker's answer or refusal."""

    def answer(request):
        name, arguments = _route(request)
        if request.content:
            arguments.append(
                list(request.content) if name == "review_record" else json.loads(request.content)
            )
        if key := request.headers.get("Authorization"):
            arguments.append(key.removeprefix("Bearer "))
        reply = call(name, *arguments)
        if refusal := reply.get("refusal"):
            return httpx.Response(STATUSES.get(refusal["kind"], 500), json={"detail": refusal["message"]})
        return httpx.Response(200, json=reply["answer"])

    return httpx.Client(base_url="http://worker.invalid", transport=httpx.MockTransport(answer))


def _route(request):
    for route, name in CALLS.items():
        pattern = route.format(id="(?P<id>[^/]+)", number=r"(?P<number>\d+)")
        if found := re.fullmatch(pattern, f"{request.method} {request.url.path}"):
            return name, [int(text) if part == "number" else text for part, text in found.groupdict().items()]
    raise LookupError(f"CALLS has no row for {request.method} {request.url.path}.")
