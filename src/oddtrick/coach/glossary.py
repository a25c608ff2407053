"""The card table's words, as they are explained wherever the coach uses them.

A screen marks a word wherever it stands. So none is an everyday word that the coach also needs in another
sense, such as "draw", "set" or "stop", and each meaning covers both the noun and the verb.
"""

from oddtrick.coach.course.guided import GUIDED_HANDS

_SHARED = {
    "cash": "To lead a card that is sure to win.",
    "cover": "To play a better card on an opponent's good one.",
    "dealer": "The player who gave out the cards. Each player deals in turn.",
    "discard": "To throw a card of another suit when you cannot follow, or to put one away before play.",
    "doubleton": "Just two cards of a suit.",
    "draw trumps": "To lead trumps, so that the opponents must play theirs.",
    "duck": "To lose a trick on purpose, keeping a card that could have won it.",
    "entry": "A card that can win a trick, and so give you the lead when you need it.",
    "finesse": "To try to win with a lesser card, hoping that whoever has the better one must play first.",
    "follow suit": "To play a card of the suit that was led.",
    "guard": "A card kept to protect a good one beside it, or to stop the opponents winning a suit.",
    "honour": "One of the four best cards of a suit: the ace, king, queen or jack, unless low cards win.",
    "lead": "To play the first card of a trick. The lead is that card, or the turn to play it.",
    "long suit": "A suit of which you hold many cards. Even its worst win, once the others run out.",
    "no-trump": "A hand with no trump suit: the best card of the suit led always wins.",
    "overruff": "To beat someone's ruff with a better trump.",
    "ruff": "To play a trump when another suit was led.",
    "sequence": "Good cards of one suit that are neighbours, such as king, queen and jack.",
    "set up": "To make cards into winners, by forcing out the better ones.",
    "side suit": "Any suit but trumps.",
    "singleton": "Your only card of a suit.",
    "stopper": "A card that will win a trick in the opponents' suit, before they can take them all.",
    "trick": "One card from each player. The best card wins it.",
    "trump": "The suit that beats all the others in this hand. To trump is to play it on another suit.",
    "void": "Holding no card of a suit.",
}
_OWN = {word: meaning for hand in GUIDED_HANDS.values() for word, meaning in hand.terms.items()}

TERMS = dict(sorted((_SHARED | _OWN).items()))
