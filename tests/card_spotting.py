"""Finds the cards that a text names, for the tests of what may be sent to whom."""

import re

from oddtrick.rules.moves import CARDS

SPELLINGS = {spelling: card for card in CARDS for spelling in (str(card), card.label)}
CARD = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, SPELLINGS))})(?![\w-])")


def cards_in(text):
    return {SPELLINGS[spelling] for spelling in CARD.findall(text)}
