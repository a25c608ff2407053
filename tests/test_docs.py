"""The manual says only what the code does: its examples run, and its links and commands exist."""

import doctest
import json
import re
import runpy
import shlex
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
import typer
from markdown_it import MarkdownIt

import oddtrick
from oddtrick import cli
from oddtrick.cli.application import implied_command
from oddtrick.cli.commands import read_rules
from oddtrick.rules.guide import guide

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(DOCS.glob("*.md"))]
MARKDOWN = MarkdownIt("commonmark").enable("table")
PROGRAM = typer.main.get_command(cli.app)
# `oddtrick` as the first word of a command, up to a comment or the shell's next operator.
COMMAND_LINE = re.compile(
    r"(?:^|[|&] )(?:\S*bin/oddtrick|oddtrick|scripts/play)( [^#|&<>\n]*|$)", re.MULTILINE
)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(page):
    return page.read_text(encoding="utf-8")


def tokens(page, *kinds):
    blocks = MARKDOWN.parse(text_of(page))
    return [token for block in blocks for token in (block, *(block.children or ())) if token.type in kinds]


def examples(page, language):
    return [token.content for token in tokens(page, "fence") if token.info == language]


def links(page):
    return [token.attrs.get("href") or token.attrs["src"] for token in tokens(page, "link_open", "image")]


def anchors(page):
    """The headings, as GitHub names them."""
    blocks = MARKDOWN.parse(text_of(page))
    titles = [blocks[at + 1].content for at, block in enumerate(blocks) if block.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def leads_somewhere(page, link):
    parts = urlsplit(link)
    if parts.scheme:
        return True
    target = page.parent / unquote(parts.path) if parts.path else page
    return target.exists() and (not parts.fragment or unquote(parts.fragment) in anchors(target))


def command_lines(page):
    """The arguments of each `oddtrick` command, in a shell example or in a sentence."""
    texts = [*examples(page, "sh"), *(token.content for token in tokens(page, "code_inline"))]
    return [line for text in texts for line in COMMAND_LINE.findall(text.replace("\\\n", " "))]


def options_of(command):
    return {name for param in command.params for name in param.opts if name.startswith("--")}


def options_under(command):
    return options_of(command).union(*map(options_under, getattr(command, "commands", {}).values()))


def unknown_words(line):
    """The commands and options in it that the command line lacks. A bad house rule is a `SetupError`."""
    words, command = [word for word in shlex.split(line) if not word.startswith("[")], PROGRAM
    if words and (implied := implied_command(words[0])):
        words.insert(0, implied)
    while words and hasattr(command, "commands") and not words[0].startswith("-"):
        if words[0] not in command.commands:
            return words[:1]
        command = command.commands[words.pop(0)]
    if words and words[0] in oddtrick.VARIANTS:
        settings = [words[at + 1] for at, word in enumerate(words) if word == "--rule"]
        read_rules(oddtrick.VARIANTS[words[0]], settings)
    known = options_of(command) | {"--help"}
    return [word for word in words if word.startswith("--") and word.partition("=")[0] not in known]


@pytest.mark.parametrize("page", [p for p in PAGES if ">>>" in text_of(p)], ids=lambda page: page.name)
def test_examples_run(page):
    failed, tried = doctest.testfile(
        str(page), module_relative=False, optionflags=doctest.ELLIPSIS, encoding="utf-8"
    )
    assert tried > 0
    assert failed == 0


@each_page
def test_links_lead_to_a_file_and_a_heading(page):
    assert [link for link in links(page) if not leads_somewhere(page, link)] == []


def test_a_link_to_no_file_or_no_heading_is_caught():
    tried = ["docs/playing.md#options-of-serve", "#docs", "docs/playing.md#poker", "#poker", "poker.md"]
    assert [link for link in tried if leads_somewhere(PAGES[0], link)] == tried[:2]


def test_the_readme_lists_every_page():
    assert {page.relative_to(ROOT).as_posix() for page in PAGES[1:]} - set(links(PAGES[0])) == set()


@each_page
def test_commands_use_real_options(page):
    assert {line: unknown for line in command_lines(page) if (unknown := unknown_words(line))} == {}


def test_a_wrong_command_option_or_house_rule_is_caught():
    assert " play whist --rule honours=classic --rule target=7" in command_lines(DOCS / "playing.md")
    assert unknown_words("database burn") == ["burn"]
    assert unknown_words("bid --bots easy --port 1") == ["--port"]
    with pytest.raises(oddtrick.SetupError):
        unknown_words("play whist --rule jokers=1")


def test_every_option_is_in_the_manual():
    mentioned = {option for page in PAGES for option in re.findall(r"--[a-z-]+", text_of(page))}
    assert options_under(PROGRAM) - mentioned == set()


def test_the_example_record_is_what_oddtrick_writes():
    (text,) = examples(DOCS / "records.md", "json")
    game = oddtrick.loads(text)
    assert sum(game.tricks) == 1
    assert json.loads(oddtrick.dumps(game)) == json.loads(text)


def test_the_house_rules_page_is_up_to_date():
    script = runpy.run_path(str(ROOT / "scripts" / "house_rules_page.py"))
    page = text_of(script["PAGE"])
    assert page == script["up_to_date"](page), "Run: .venvs/test/bin/python scripts/house_rules_page.py"
    for name in oddtrick.VARIANTS:
        assert text_of(script["GUIDES"] / f"{name}.md") == guide(name), "Run the same script."


def test_the_files_that_the_walk_throughs_name_exist():
    named = [token.content for token in tokens(ROOT / "CONTRIBUTING.md", "code_inline")]
    paths = [name.replace("NAME", "whist") for name in named if re.fullmatch(r"[\w.]+/[\w./-]*", name)]
    assert paths
    homes = (ROOT, ROOT / "src" / "oddtrick")
    assert [path for path in paths if not any((home / path).exists() for home in homes)] == []
