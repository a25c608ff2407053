"""The command line of scripts/site, and the order of its steps."""

import argparse
import sys
from pathlib import Path
from urllib.parse import urlsplit

from site_build import client, destination, python_files
from site_build.commands import BuildError, MissingToolError, say
from site_build.kernel import kernel_step
from site_build.toolchain import find_node

TOOL_IS_MISSING = 3


def friends_address(text: str) -> str:
    refusal = argparse.ArgumentTypeError(f"{text!r} is not an address such as https://whist.example.org")
    try:
        parts = urlsplit(text)
        is_address = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        raise refusal from None
    if not is_address or not text.isprintable() or any(sign in text for sign in ' "<>\\'):
        raise refusal
    if parts.username is not None:
        raise argparse.ArgumentTypeError("the address has a user name or password, which would be published")
    return text


def folder_name(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the name is empty")
    return Path(text)


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="scripts/site",
        description="Build Oddtrick as plain files for any static host. Python runs inside the page.",
        epilog="Tools and finished steps are kept in $ODDTRICK_SITE_CACHE, or else ~/.cache/oddtrick-site. "
        "See docs/publishing.md.",
    )
    parser.add_argument(
        "folder", metavar="FOLDER", type=folder_name, help="a new or empty folder, or an earlier site"
    )
    parser.add_argument(
        "--friends", metavar="URL", type=friends_address, help="an Oddtrick server for Friends to link to"
    )
    parser.add_argument(
        "--no-download",
        action="store_true",
        help=f"never run conda: if a tool is missing, stop with status {TOOL_IS_MISSING}",
    )
    return parser


def build(folder: Path, friends: str | None, may_download: bool) -> None:
    with destination.replacing(folder) as site:
        node = find_node(may_download)
        compile_kernel = kernel_step(may_download)
        client.install_packages(node)
        client.build(node, python_files.gather(node, compile_kernel), friends, site)


def main() -> None:
    arguments = parser().parse_args()
    try:
        build(arguments.folder, arguments.friends, not arguments.no_download)
    except (BuildError, OSError) as error:
        say(f"The site was not built. {error}")
        sys.exit(TOOL_IS_MISSING if isinstance(error, MissingToolError) else 1)
    except KeyboardInterrupt:
        sys.exit("The build was interrupted. Run this again to finish it.")
    say(f"The site is in {arguments.folder}. docs/publishing.md says how to try it and publish it.")


if __name__ == "__main__":
    main()
