"""A test that may be looked at after every deal: is either player ahead?

It is a sequential t-test, whose evidence is the likelihood ratio of some lead against none, averaged over
leads of every size (Lai, 1976). Between equal players, the chance that it ever reaches 20 is under 5%.
"""

import math
from collections.abc import Iterable

ENOUGH_EVIDENCE = 20
FEWEST_DEALS = 10
"""The test takes leads to be normal, which a handful of small whole numbers are not."""
_PRECISION = 10
"""The test is quickest for a lead of about one standard deviation over the root of this."""


def deals_to_decide(leads: Iterable[float]) -> int | None:
    """The number of deals after which the test is first decided, if it is."""
    total = squares = 0.0
    for deals, lead in enumerate(leads, 1):
        total, squares = total + lead, squares + lead * lead
        if deals < FEWEST_DEALS or not squares:
            continue
        weight = deals + _PRECISION
        evidence = math.log(_PRECISION / weight) - deals * math.log(1 - total * total / (weight * squares))
        if evidence / 2 >= math.log(ENOUGH_EVIDENCE):
            return deals
    return None
