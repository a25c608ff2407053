"""The former name of `run.py`."""

import sys

from oddtrick.arena import run

check_dask = run.check_dask
sys.modules[__name__] = run
