"""What scripts/site does to the folder that it is given, and which addresses it takes for Friends."""

from argparse import ArgumentTypeError
from pathlib import Path

import pytest
from site_build.__main__ import friends_address
from site_build.archives import contents, write_all
from site_build.commands import BuildError
from site_build.destination import LISTING, replacing

FIRST = {"index.html": b"1", "assets/a-1.js": b"a", "old/gone.txt": b"g"}
SECOND = {"index.html": b"2", "assets/a-2.js": b"b"}


def build(folder, files):
    with replacing(folder) as site:
        write_all(site, files)


def files_in(folder):
    return {name: data for name, data in contents(folder).items() if name != LISTING}


def test_a_rebuild_replaces_the_earlier_site_and_keeps_what_its_owner_added(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = write_all(Path("my sites/whist"), {".git/HEAD": b"ref", "CNAME": b"whist.example.org"})
    build(folder, FIRST)
    write_all(folder, {"assets/club.png": b"logo"})
    theirs = {name: data for name, data in files_in(folder).items() if name not in FIRST}
    build(folder, SECOND)
    assert len(theirs) == 3
    assert files_in(folder) == SECOND | theirs
    assert not (folder / "old").exists()


def test_a_failed_build_leaves_the_earlier_site_or_nothing(tmp_path):
    build(tmp_path / "earlier", FIRST)
    before = contents(tmp_path)
    for name in "earlier", "new":
        with pytest.raises(BuildError), replacing(tmp_path / name) as site:
            write_all(site, SECOND)
            raise BuildError
    assert contents(tmp_path) == before
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("letters", "other things in it, such as index.html"),
        ("letters/index.html", "is not a folder"),
        ("letters/index.html/site", "is not a folder"),
        ("site", r"a-2\.js is not from an earlier build"),
    ],
)
def test_nothing_of_anothers_is_written_over(tmp_path, name, cause):
    build(tmp_path / "site", FIRST)
    write_all(tmp_path, {"letters/index.html": b"mine", "site/assets/a-2.js": b"mine"})
    before = contents(tmp_path)
    with pytest.raises(BuildError, match=cause):
        build(tmp_path / name, SECOND)
    assert contents(tmp_path) == before


def test_a_damaged_listing_removes_nothing_outside_the_folder(tmp_path):
    write_all(
        tmp_path, {"letter": b"mine", f"site/{LISTING}": f"../letter\n{tmp_path}/letter\n\n.\n".encode()}
    )
    build(tmp_path / "site", SECOND)
    assert (tmp_path / "letter").read_bytes() == b"mine"


@pytest.mark.parametrize(
    "text", ["https://whist.example.org", "http://192.168.1.5:8000/club/", "http://[::1]/"]
)
def test_friends_may_be_at_any_web_address(text):
    assert friends_address(text) == text


@pytest.mark.parametrize(
    "text",
    [
        *("", "whist.example.org", "//example.org", "ftp://example.org", "https://", "https://a:port/"),
        *("https://a b", "https://a\n", 'https://a/"', "https://ann:secret@example.org", "http://[::1"),
    ],
)
def test_anything_else_is_refused_for_friends(text):
    with pytest.raises(ArgumentTypeError):
        friends_address(text)
