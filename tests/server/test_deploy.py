import re
from pathlib import Path

NGINX = Path(__file__).parents[2] / "deploy" / "nginx.conf"


def test_nginx_listens_on_ipv6_wherever_it_does_on_ipv4():
    listens = re.findall(r"^ *listen (.*);", NGINX.read_text(), re.MULTILINE)
    on_ipv4 = [each for each in listens if each[0].isdecimal()]
    assert on_ipv4 and sorted(listens) == sorted([*on_ipv4, *(f"[::]:{each}" for each in on_ipv4)])
