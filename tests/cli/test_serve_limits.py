"""The options of `serve` that guard it."""

import httpx
import pytest


def test_a_limit_counts_the_clients_of_a_named_proxy_apart(spawn):
    options = ["--limit", "tables=1", "--trusted-proxy", "127.0.0.1/8"]
    url = spawn("serve", "--port", "0", *options).stdout.readline().split()[-1].decode()
    table = {"game": "german", "seats": ["human", "human"]}
    answers = [
        httpx.post(f"{url}/api/tables", json=table, headers={"X-Forwarded-For": client}, trust_env=False)
        for client in ("192.0.2.1", "192.0.2.2", "192.0.2.1")
    ]
    assert [answer.status_code for answer in answers] == [201, 201, 429]


@pytest.mark.parametrize(
    ("option", "value", "advice"),
    [("--limit", "chairs=4", b"watchers"), ("--trusted-proxy", "*", b"10.0.0.0/8")],
)
def test_a_bad_value_gets_one_line_of_advice(spawn, option, value, advice):
    process = spawn("serve", "--port", "0", option, value)
    _, said = process.communicate(timeout=120)
    assert (process.returncode, said.count(b"\n"), advice in said) == (1, 1, True)
