"""The card table's words, as they are explained wherever the coach uses them."""

TERMS = {
    "book": "Bid Whist's word for a trick. The cards that declarer puts away count as one.",
    "break-even": "The number of tricks that scores nothing: 3, or 4 for whoever took the widow.",
    "cast-off": "A hand that someone has given up in a swap.",
    "contract": "The winning bid, which declarer's side must now make.",
    "declarer": "The player who won the bidding.",
    "downtown": "Low: the ace is still best, then 2, 3, 4 and so on, with the king worst.",
    "follow suit": "To play a card of the suit that was led.",
    "kitty": "The cards left face down after the deal, which go to declarer.",
    "lead": "To play the first card of a trick.",
    "no-trump": "A hand with no trump suit: the best card of the suit led always wins.",
    "prize": "The face-up card on the stock, which the winner of the trick takes.",
    "ruff": "To play a trump when another suit was led.",
    "stock": "The pile of cards that were not dealt.",
    "trick": "One card from each player. The best card wins it.",
    "trump": "The suit that beats all the others in this hand.",
    "uptown": "High: the ace is best, then king, queen and so on down to the 2.",
    "void": "Holding no card of a suit.",
    "widow": "The spare hand, dealt face down.",
}
