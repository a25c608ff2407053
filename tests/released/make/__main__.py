"""Usage: python -m released.make COMMIT [PART ...]"""

import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from released.releases import Release

import oddtrick

PARTS = ["database", "files", "surface"]


def git(*arguments):
    return subprocess.check_output(["git", *arguments], cwd=Path(oddtrick.__file__).parent, text=True)


if __name__ == "__main__":
    commit, *parts = sys.argv[1:]
    if not git("rev-parse", "HEAD").startswith(commit) or git("status", "--porcelain"):
        sys.exit(f"{oddtrick.__file__} is not in a clean checkout of {commit}.")
    for part in parts or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            import_module(f"released.make.{part}").make(Release(commit), Path(folder))
