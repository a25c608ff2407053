"""The steps that run inside Pyodide, since bytecode is made and read only by the same version of Python."""

import sys

LIBRARY_ZIP = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
"""Pyodide puts the library that it was started with here."""
