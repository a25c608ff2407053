"""The former name of `api.py`."""

import sys

from oddtrick.solver import api

HOW_TO_COMPILE, card_play = api.HOW_TO_COMPILE, api.card_play
sys.modules[__name__] = api
