"""Tables and pads made through either home's API, and what a browser stores of them."""

import base64
import json
import time
import zlib
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path

from seeded_server import Server

READ_DATABASE = """async () => {
    const done = request => new Promise(resolve => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("oddtrick")), stores = {};
    for (const name of database.objectStoreNames) {
        const store = database.transaction(name).objectStore(name);
        const [keys, texts] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
        stores[name] = keys.map((key, index) => [key, texts[index]]);
    }
    database.close();
    return JSON.stringify(stores);
}"""
# While this transaction lives, no worker can write to the store that is named.
HOLD_WRITES = """name => new Promise(held => {
    const opening = indexedDB.open('oddtrick');
    opening.onsuccess = () => {
        const store = opening.result.transaction(name, 'readwrite').objectStore(name);
        const spin = () => window.isHeld ? (store.count().onsuccess = spin) : opening.result.close();
        window.isHeld = true;
        spin();
        held();
    };
})"""
# Chromium reports a full disk as the transaction's abort, after each of its writes has been accepted.
FILL_STORAGE = """() => {
    const originals = { add: IDBObjectStore.prototype.add, put: IDBObjectStore.prototype.put };
    let room = 3;
    for (const [name, write] of Object.entries(originals))
        IDBObjectStore.prototype[name] = function (...given) {
            const request = write.apply(this, given), { transaction } = this;
            if (--room === 0)
                request.addEventListener("success", () => {
                    const value = new DOMException("", "QuotaExceededError");
                    Object.defineProperty(transaction, "error", { value });
                    transaction.abort();
                });
            return request;
        };
    window.freeStorage = () => void Object.assign(IDBObjectStore.prototype, originals);
}"""


def home_server(tmp_path_factory):
    """Yields a server on plain HTTP, which tests can share since each makes tables of its own."""
    options = "--public-url", "http://table.test:{port}", "--stand-in-after", "1"
    running = Server(tmp_path_factory.mktemp("games"), *options)
    running.url = f"http://table.test:{running.port}"
    yield running
    running.kill()


def new_table(home, *names):
    """Returns one hand of Two-player Whist, and each seat's ticket."""
    body = {"game": "german", "seats": ["human"] * 2, "rules": {"hands": 1}}
    table = home.api.post("/tables", json=body).json()["id"]
    return table, {
        seat: {**home.api.post(f"/tables/{table}/seats/{seat}", json={"name": name}).json(), "seat": seat}
        for seat, name in enumerate(names)
    }


def finish(home, table, tickets):
    """Plays the game out for the seats that have tickets, and has a bot stand in for any other."""
    keys = {seat: {"Authorization": f"Bearer {ticket['token']}"} for seat, ticket in tickets.items()}
    url, anyone = f"/tables/{table}", next(iter(keys.values()))
    for step in range(3000):
        state = home.api.get(url).json()
        if state["is_over"]:
            return
        turn = state["turn"]
        if turn in keys:
            state = home.api.get(url, headers=keys[turn]).json()
            move = {"id": str(step), "version": state["version"], "move": state["legal_moves"][0]}
            home.api.post(f"{url}/moves", json=move, headers=keys[turn]).raise_for_status()
        elif state["seats"][turn]["may_stand_in"]:
            home.api.post(f"{url}/seats/{turn}/stand-in", headers=anyone).raise_for_status()
        else:
            time.sleep(0.02)
    raise AssertionError("The table is stuck.")


def new_pad(home):
    made = home.api.post("/pads", json={"game": "german", "names": ["Cy", "Di"]}).json()
    return made["id"], {"token": made["token"]}


def play(home, table, tickets, moves, choice=0):
    """Makes some moves at a table of people, each the legal move at that place in the list."""
    for _ in range(moves):
        key = {"Authorization": f"Bearer {tickets[home.api.get(f'/tables/{table}').json()['turn']]['token']}"}
        state = home.api.get(f"/tables/{table}", headers=key).json()
        move = {
            "id": str(state["version"]),
            "version": state["version"],
            "move": state["legal_moves"][choice],
        }
        home.api.post(f"/tables/{table}/moves", json=move, headers=key).raise_for_status()


def review(visitor, home, path, **request):
    """Has a table's or a record's first hand reviewed to the end, and returns the review's id."""
    opened = home.api.post(path, **request).json()["id"]
    for _ in range(1200):
        if home.api.get(f"/reviews/{opened}/hands/0").json()["is_done"]:
            return opened
        visitor.page.wait_for_timeout(100)
    raise AssertionError("The review is stuck.")


@contextmanager
def without_python(visitor, home):
    """Reloads the site with a Python that cannot be downloaded, which also saves each start's time."""
    if not home.is_site:
        yield
        return
    # Without this, whether the browser asked the host at all would depend on the age of the site's files.
    visitor.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    with home.failing("*.bin"):
        with visitor.page.expect_response(lambda answer: answer.status == HTTPStatus.SERVICE_UNAVAILABLE):
            visitor.page.reload()
        visitor.await_start()
        yield


def give(visitor, **values):
    """Stores values in the visitor's browser. The client reads its tickets when a list is next opened."""
    if visitor.page.url == "about:blank":
        visitor.page.goto(f"{visitor.url.rstrip('/')}/notices.txt")
    visitor.page.evaluate(
        "values => values.forEach(([key, text]) => localStorage.setItem(key, text))",
        [(f"oddtrick.{key}", json.dumps(value)) for key, value in values.items()],
    )


def stored(visitor, key):
    return visitor.page.evaluate("key => JSON.parse(localStorage.getItem(key) ?? '{}')", f"oddtrick.{key}")


def database(visitor):
    """Returns the static site's rows, as pairs of key and text by store. Spare tickets change at any time."""
    return {**json.loads(visitor.page.evaluate(READ_DATABASE)), "tickets": None}


def pack(rows):
    return base64.b64encode(zlib.compress(json.dumps(rows).encode())).decode()


def unpack(packed):
    return json.loads(zlib.decompress(base64.b64decode(packed)))


def save_file(visitor):
    """Returns the bytes of a copy, from Your games."""
    visitor.button("Save a copy").click()
    with visitor.page.expect_download() as download:
        visitor.page.get_by_role("link", name="Save a file").click()
    visitor.button("Close").click()
    return Path(download.value.path()).read_bytes()


def choose_file(visitor, content):
    """Gives Bring in a copy a file, which is bytes or a value to write as JSON."""
    if not visitor.page.get_by_role("dialog").count():
        visitor.button("Bring in a copy").click()
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    visitor.page.get_by_label("Choose a file").set_input_files(
        {"name": "copy.json", "mimeType": "application/json", "buffer": content}
    )


def rows(visitor):
    return visitor.page.locator(".played-games li")


def forget(visitor, row):
    row.get_by_role("button", name="Forget").click()
    visitor.page.get_by_role("dialog").get_by_role("button", name="Forget").click()
