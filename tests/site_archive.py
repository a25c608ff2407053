"""Reads and rewrites the tar of Oddtrick's own Python in a built site."""

import gzip
import sys
from importlib import import_module

from site_build.packages import python_packages


def _zstandard():
    """It is among the packages that the site's build installs."""
    if (packages := str(python_packages())) not in sys.path:
        sys.path.append(packages)
    return import_module("zstandard")


def read_tar(archive):
    return _zstandard().decompress(gzip.decompress(archive.read_bytes()))


def write_tar(archive, tar):
    archive.write_bytes(gzip.compress(_zstandard().compress(tar, level=1), compresslevel=1))
