"""Play with closed cards, where each seat knows only its own hand and what all have seen.

Cards keep their bits here, and the gaps stay open: a card must be the same card in every imagined deal.
"""
