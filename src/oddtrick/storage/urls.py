"""What a database's URL names: a file, or one or several hosts."""

import re
from itertools import zip_longest
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

import sqlalchemy as sa
from sqlalchemy.util import asbool

_HOST = r"(?:\[[^\]/@,]+\]|[^\[\]:/?,@]*)(?::[0-9]*)?"
_LIBPQ_URL = re.compile(
    r"(?P<start>postgres(?:ql)?(?:\+\w+)?://(?:[^:/]*(?::[^@]*)?@)??)"
    rf"(?P<hosts>{_HOST}(?:,{_HOST})*)"
    r"(?P<rest>/[^?@]*(?:\?.*)?|\?[^@]*|)"
)


def file_of(url: sa.URL) -> Path | None:
    return Path(_file_name(url)) if url.get_backend_name() == "sqlite" else None


def name_of(url: sa.URL) -> str:
    """Names a database in a message, without the query, where a password may be too."""
    if url.get_backend_name() == "sqlite":
        return _file_name(url)
    hosts, ports = url.query.get("host"), url.query.get("port", "")
    if not (isinstance(hosts, str) and isinstance(ports, str) and "," in hosts):
        return str(sa.URL.create("postgresql", None, None, url.host, url.port, url.database))
    places = (
        (f"[{host}]" if ":" in host else host) + (port and f":{port}")
        for host, port in zip_longest(hosts.split(","), ports.split(","), fillvalue="")
    )
    return f"postgresql://{','.join(places)}/{url.database or ''}"


def with_several_hosts(address: str) -> sa.URL | None:
    """Moves libpq's list of hosts to the query, which is the only place where SQLAlchemy reads one."""
    found = _LIBPQ_URL.fullmatch(address)
    if not found or "," not in found["hosts"]:
        return None
    url, hosts, ports = sa.make_url(found["start"] + found["rest"]), [], []
    for place in found["hosts"].split(","):
        host, port = place.rsplit(":", 1) if ":" in place.rpartition("]")[2] else (place, "")
        hosts.append(unquote(host.strip("[]")))
        ports.append(port)
    # As in libpq, the query has the last word, and a single port is every host's.
    host_list = url.normalized_query.get("host", [",".join(hosts)])[-1]
    port_list = url.normalized_query.get("port", [",".join(ports)])[-1]
    if "," not in port_list:
        port_list = ",".join(port_list for _ in host_list.split(","))
    return url.update_query_dict({"host": host_list, "port": port_list})


def _file_name(url: sa.URL) -> str:
    """With `uri=true`, SQLite reads a name that begins with `file:` as a URI."""
    name = url.database or ""
    if name.startswith("file:") and asbool(url.query.get("uri")):
        return url2pathname(urlsplit(name).path)
    return name
