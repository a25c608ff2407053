"""The four games, one module each. A fifth needs a module here, and a place in `VARIANTS`."""

from oddtrick.rules.errors import SetupError
from oddtrick.rules.games.bid import BidWhist
from oddtrick.rules.games.german import GermanWhist
from oddtrick.rules.games.whist import Whist
from oddtrick.rules.games.widow import WidowWhist
from oddtrick.rules.variant import Variant
from oddtrick.rules.wording import listed, quote

VARIANTS: dict[str, Variant] = {
    variant.name: variant for variant in (Whist(), GermanWhist(), WidowWhist(), BidWhist())
}


def variant_named(name: object) -> Variant:
    variant = VARIANTS.get(name.strip().lower()) if isinstance(name, str) else None
    if variant is None:
        raise SetupError(f"There is no game {quote(name)}. Choose {listed(VARIANTS)}.")
    return variant
