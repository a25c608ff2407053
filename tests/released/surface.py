"""Describes what a user's program can depend on, as nested dicts that a later release may only add to.

A set is written as a dict of `True`, so that it may grow. The one exception is a list under `REQUIRES`,
which names what a caller must give or obey, and so may only shrink.
"""

import dis
import hashlib
import inspect
import json
import random
import re
from enum import Enum
from functools import reduce
from importlib import import_module

from released import serving
from released.releases import losses
from websockets.exceptions import ConnectionClosed

import oddtrick

REQUIRES = "(requires)"
PAGES = ["/", "/games", "/t/id", "/r/id/1", "/p/id", "/w/id", "/favicon.svg", "/notices.txt"]
_CONSTRAINTS = ("minLength", "maxLength", "pattern", "minimum", "maximum", "minItems", "maxItems")


def breaks(recorded, today, path=""):
    """Yields a line for each way in which a program written for `recorded` could fail today."""
    if not (isinstance(recorded, dict) and isinstance(today, dict)):
        yield from losses(recorded, today, path)
        return
    for key, value in recorded.items():
        if key not in today:
            yield f"{path}/{key} is gone"
        elif key == REQUIRES:
            yield from (f"{path} now requires {name}" for name in today[key] if name not in value)
        else:
            yield from breaks(value, today[key], f"{path}/{key}")


def _set(names):
    return dict.fromkeys(map(str, names), True)


def _places(names):
    return {str(name): place for place, name in enumerate(names)}


# Python


def find(name):
    """Returns the object called `module:attribute`."""
    module, attribute = name.split(":")
    return reduce(getattr, attribute.split("."), import_module(module))


def existing(names):
    found = {}
    for name in names:
        try:
            found[name] = find(name)
        except (ImportError, AttributeError):
            continue  # `breaks` reports it, along with any others
    return found


def python_names(names):
    """Describes each of these names, which are written as `module:attribute`."""
    found = existing(names)
    classes = {name: value for name, value in found.items() if inspect.isclass(value)}
    described = {}
    for name, value in found.items():
        described[name] = _class(value, classes) if name in classes else _value(value)
        module, attribute = name.split(":")
        if attribute in getattr(import_module(module), "__all__", ()):
            described[name]["in __all__"] = True
    return described


def pickled_classes(names):
    """Describes what a pickle relies on: where each class lives, and the order of a tuple's fields."""
    return {
        name: {
            "lives at": f"{cls.__module__}:{cls.__qualname__}",
            "fields": _places(getattr(cls, "_fields", ())),
        }
        for name, cls in existing(names).items()
    }


def _value(value):
    if inspect.isroutine(value):
        return {"call": _signature(value)}
    if isinstance(value, dict):
        return {"keys": _set(value)}
    if isinstance(value, tuple):
        return {"items": _places(value)}
    return {"value": repr(value)} if isinstance(value, str | int | float) else {}


def _class(cls, classes):
    own = [base for base in cls.__mro__ if base.__module__.startswith("oddtrick")]
    bases = [name for name, other in classes.items() if other is not cls and issubclass(cls, other)]
    bases += [base.__name__ for base in cls.__mro__[:-1] if base.__module__ == "builtins"]
    members = {}
    for name in sorted({name for base in own for name in _attributes(base) if not name.startswith("_")}):
        member = getattr(cls, name, None)
        is_method = inspect.isfunction(member) or inspect.ismethod(member)
        members[name] = {"call": _signature(member)} if is_method else {}
    described = {"bases": _set(bases), "members": members, "fields": _places(getattr(cls, "_fields", ()))}
    if issubclass(cls, Enum):
        return described | {"values": {member.name: member.value for member in cls}}
    if any("__init__" in vars(base) or "__new__" in vars(base) for base in own):
        return described | {"call": _signature(cls)}
    return described


def _attributes(cls):
    """Yields what a class defines, declares, or sets on an instance in its constructor."""
    yield from vars(cls)
    yield from inspect.get_annotations(cls)
    if inspect.isfunction(constructor := vars(cls).get("__init__")):
        yield from (step.argval for step in dis.get_instructions(constructor) if step.opname == "STORE_ATTR")


def _signature(function):
    described = {REQUIRES: []}
    for place, (name, parameter) in enumerate(inspect.signature(function).parameters.items()):
        kind, default = parameter.kind, parameter.default
        facts = described[name] = {"kind": kind.description}
        if kind < parameter.VAR_POSITIONAL:
            facts["place"] = place
        if default is not parameter.empty:
            is_plain = default is None or isinstance(default, str | int | float | tuple)
            facts["default"] = repr(default) if is_plain else "an object"
        elif kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            described[REQUIRES].append(name)
    return described


# The command line


def command_line(*words):
    """Describes a command, and those under it, from what `--help` prints."""
    described = read_help(serving.oddtrick(*words, "--help"))
    return described | {"commands": {name: command_line(*words, name) for name in described["commands"]}}


def read_help(text):
    sections = dict(re.findall(r"^(\w+):\n((?:  .*\n)+)", text, re.MULTILINE))
    # An entry begins two spaces in, and its help follows a wider gap, on as many lines as it needs.
    entries = {
        title: [entry.strip().partition("  ") for entry in re.split(r"\n(?=  \S)", sections.get(title, ""))]
        for title in ("Options", "Commands")
    }
    arguments = text.splitlines()[0].partition("[OPTIONS]")[2].split()
    described = {
        REQUIRES: [f"argument {place}" for place, word in enumerate(arguments) if not word.startswith("[")],
        "arguments": {
            str(n): {"name": word.strip("[]{}."), "repeats": "..." in word}
            for n, word in enumerate(arguments)
        },
        "options": {},
        "commands": [name for name, _, _ in entries["Commands"] if name],
    }
    for head, _, help_text in entries["Options"]:
        flags, help_text = re.findall(r"(?<!\S)--?[\w-]+", head), " ".join(help_text.split())
        facts = {"takes a value": not head.split()[-1].startswith("-")}
        if default := re.search(r"\[default: ([^];]+)", help_text):
            facts["default"] = default[1]
        if "required]" in help_text:
            described[REQUIRES].append(flags[-1])
        described["options"] |= dict.fromkeys(flags, facts)
    return described


# HTTP


def routes(schema):
    """Describes each route of an OpenAPI schema. A caller never sees the names of a path's parameters."""
    described = {}
    for path, methods in schema["paths"].items():
        for method, route in methods.items():
            body = route.get("requestBody", {})
            asked = [each for each in route.get("parameters", ()) if each["in"] != "path"]
            required = [each["name"] for each in asked if each.get("required")]
            # A record is read as it comes, so the schema need not show that it is required.
            if body.get("required") or path == "/api/reviews":
                required.append("a body")
            facts = described[f"{method.upper()} {re.sub(r'{[^}]*}', '{}', path)}"] = {
                "succeeds with": _set(status for status in route["responses"] if status.startswith("2")),
                "parameters": _set(each["name"] for each in asked),
                REQUIRES: required,
            }
            if body:
                facts["body"] = _field(body["content"]["application/json"]["schema"], schema)
    return described


def _field(field, schema):
    def resolved(node):
        return schema["components"]["schemas"][node["$ref"].split("/")[-1]] if "$ref" in node else node

    choices = [resolved(choice) for choice in resolved(field).get("anyOf", [field])]
    described = {"types": _set(choice.get("type", "any") for choice in choices), REQUIRES: []}
    if "default" in field:
        described["default"] = field["default"]
    for choice in choices:
        described[REQUIRES] += choice.get("required", [])
        described[REQUIRES] += [f"{name} {choice[name]}" for name in _CONSTRAINTS if name in choice]
        if "enum" in choice:
            described["values"] = _set(choice["enum"])
        if "items" in choice:
            described["items"] = _field(choice["items"], schema)
        if "properties" in choice:
            described["fields"] = {name: _field(each, schema) for name, each in choice["properties"].items()}
    return described


def pages(api):
    described = {}
    for path in PAGES:
        for method in ("GET", "HEAD"):
            answer = api.http.request(method, path)
            described[f"{method} {path}"] = [answer.status_code, answer.headers["content-type"].split(";")[0]]
    return described


def socket(api):
    """Describes how the socket answers each kind of first message, followed by a ping."""
    table = api.post("/tables", game="german", seats=["human", "human"])["id"]
    token = api.post(f"/tables/{table}/seats/1", name="Ann")["token"]
    greetings = {
        "a seat": (table, {"token": token, "count": True}),
        "a spectator": (table, {"token": None}),
        "a wrong token": (table, {"token": "wrong"}),
        "no token": (table, {}),
        "no table": ("nowhere", {"token": None}),
    }
    return {name: _converse(api, *greeting) for name, greeting in greetings.items()}


def _converse(api, table, greeting):
    with api.socket(table) as live:
        live.send(json.dumps(greeting))
        try:
            state = json.loads(live.recv(serving.PATIENCE))
        except ConnectionClosed as closed:
            return {"closed with": closed.rcvd.code}
        live.send("ping")
        while (text := live.recv(serving.PATIENCE)).startswith("{"):
            pass  # a state is sent again when someone comes or goes
        return {"seat": state["seat"], "keys": _set(state), "answers a ping with": text}


def catalogue(api):
    """Describes `/api/games` and `/healthz`, without their prose."""
    answer = api.get("/games")
    games = {
        game["name"]: {
            "keys": _set(game),
            "facts": {key: game[key] for key in ("title", "seats", "sides", "trick_word")},
            "presets": {preset["name"]: preset["rules"] for preset in game["presets"]},
            "house rules": {
                rule["name"]: rule | {"help": bool(rule["help"]), "values": _set(rule["values"] or ())}
                for rule in game["house_rules"]
            },
            "guide": _set(api.get(f"/games/{game['name']}/rules")),
        }
        for game in answer["games"]
    }
    health = _set(api.http.get("/healthz").json())
    return {"keys": _set(answer), "levels": _set(answer["levels"]), "games": games, "health": health}


# The PettingZoo environment


def environment(name):
    """Describes the numbers that a trained model relies on. Digests hold the meaning of each part."""
    table, rng, layout = oddtrick.env.env(name, hands=2), random.Random(1), oddtrick.env.layout(name)
    digests = {part: hashlib.sha256() for part in layout}
    table.reset(seed=1)
    agents = list(table.agents)
    for agent in table.agent_iter():
        seen = table.observe(agent)
        for part, place in layout.items():
            digests[part].update(repr(seen["observation"][place].tolist()).encode())
        legal = seen["action_mask"].nonzero()[0].tolist()
        table.step(rng.choice(legal) if legal else None)
    spaces = table.observation_space(agents[0])
    return {
        "agents": agents,
        "actions": int(table.action_space(agents[0]).n),
        "spaces": {key: f"{space.dtype} {space.shape}" for key, space in spaces.items()},
        "layout": {part: f"{place.start}:{place.stop}" for part, place in layout.items()},
        "seeded episode": {part: digest.hexdigest()[:12] for part, digest in digests.items()},
    }


def actions():
    moves = oddtrick.env.MOVES
    return {
        str(oddtrick.env.move_of(number)): oddtrick.env.action_of(move) for number, move in enumerate(moves)
    }
