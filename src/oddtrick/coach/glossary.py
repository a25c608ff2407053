"""The card table's words, as they are explained wherever the coach uses them."""

from oddtrick.coach.course.guided import GUIDED_HANDS

_SHARED = {
    "follow suit": "To play a card of the suit that was led.",
    "lead": "To play the first card of a trick.",
    "no-trump": "A hand with no trump suit: the best card of the suit led always wins.",
    "ruff": "To play a trump when another suit was led.",
    "trick": "One card from each player. The best card wins it.",
    "trump": "The suit that beats all the others in this hand.",
    "void": "Holding no card of a suit.",
}
_OWN = {word: meaning for hand in GUIDED_HANDS.values() for word, meaning in hand.terms.items()}

TERMS = dict(sorted((_SHARED | _OWN).items()))
