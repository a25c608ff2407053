"""Bid Whist's own rules. How cards rank comes first, since a bid makes no sense without it."""

from oddtrick.coach.course.chapters import exercise_step, guided_step
from oddtrick.coach.course.positions.bid import auction, declared, ending
from oddtrick.coach.course.steps import bid_craft
from oddtrick.coach.course.tasks import Choice

_DOWNTOWN = exercise_step(
    "bid-downtown",
    "Uptown and downtown",
    "In some hands, the small cards win.",
    Choice(
        ending("♥K93", "♥Q86", "♥JT7", "♥5 ♦J9", bid="3 low", leader=1, moves="6H JH 5H"),
        "In Bid Whist a trick is called a book. A hand is played high (uptown), as you have learned, or low "
        "(downtown), where smaller cards win. This one is low. Win the book.",
        right={"♥3": "Yes. Downtown, your 3♥ beats the 5♥, which was the best so far."},
        wrong={"*": "Downtown the smaller card wins, so the 5♥ beats your {move}. You need one below 5."},
    ),
    Choice(
        ending("♦AK3", "♦Q86", "♦JT7", "♦2 ♣J9", bid="3 low", leader=1, moves="6D JD 2D"),
        "One card never changes: the ace is the best both ways. Downtown, the order is A 2 3 4 and so on, "
        "to the king. Win this book.",
        right={"♦A": "Yes. Downtown, only the ace beats a 2."},
        wrong={"*": "Downtown the 2♦ beats your {move}. Only the ace is better than a 2."},
    ),
    Choice(
        ending("♣K82", "♣AQ6", "♣JT7", "♣5 ♥J9", bid="3 low", leader=1, moves="AC JC 5C"),
        "Still downtown. West's ace will win this book, so play the card that you will miss least.",
        right={"♣K": "Yes. Downtown the king is the worst card of all, and your 2♣ is now the best club."},
        wrong={
            "*": "Downtown your {move} is better than your king. The king is the worst card, so lose that."
        },
    ),
    teaches=("book", "uptown", "downtown"),
    hidden=("score",),
)

_JOKERS = exercise_step(
    "bid-jokers",
    "The jokers",
    "The two best trumps, or else worthless.",
    Choice(
        ending(
            "LJ ♠K ♦A", "♠A9 ♥8", "♠4 ♦73", "♠7 ♣J9", bid="3 high", declarer=1, leader=1, moves="AS 4S 7S"
        ),
        "Two jokers join the deck, a big one and a little one. They are the two best trumps, uptown or "
        "downtown. Spades are trumps, and West has led the ace. Beat it.",
        right={
            "LJ": "Yes. A joker belongs to the trump suit, so it follows a trump lead, and it beats the ace."
        },
        wrong={"♠K": "The ace beats your king. Your joker counts as a spade, and is better than the ace."},
    ),
    Choice(
        ending("BJ ♠A ♦4", "♥K98", "♥4 ♦73", "LJ ♣J9", bid="3 high", declarer=1, leader=1, moves="KH 4H LJ"),
        "East has no hearts, and has ruffed with the little joker. You have no hearts either. Win the book.",
        right={"BJ": "Yes. The best trumps are the big joker, then the little joker, then the ace."},
        wrong={"*": "The little joker beats your {move}. Only the big joker is better."},
    ),
    Choice(
        ending(
            "BJ ♦A ♣K",
            "♥986",
            "♥4 ♦73",
            "♥7 ♣J9",
            bid="3 nt",
            named="high",
            declarer=1,
            leader=1,
            moves="9H 4H 7H",
        ),
        "Some hands are played in no-trump, with no trump suit at all. Then a joker can never win a book. "
        "This is one, played high, and you are void in hearts. What do you discard?",
        right={"BJ": "Yes. In no-trump even the big joker is worthless, so throw it at the first chance."},
        wrong={"*": "The {move} might have won a book. In no-trump the joker never will, so throw that."},
    ),
    teaches=("joker", "no-trump"),
    hidden=("score",),
)

_BIDDING = exercise_step(
    "bid-bidding",
    "Bidding",
    "A bid is a promise to win books.",
    Choice(
        auction("♠AKJ84 ♥K72 ♦Q9 ♣J6"),
        "Before play, each player has one turn to bid or pass. A bid is a promise that your side will win "
        "six books plus its number, high or low. Promise nine books, with high cards winning.",
        right={
            "3 high": "Yes. Six and 3 make nine, out of 13. That is the smallest bid. The best bidder gets "
            "to choose trumps."
        },
        wrong={
            "pass": "A pass promises nothing, and lets someone else choose trumps. Nine books is six plus 3.",
            "3 low": "The right number, but low makes small cards win, and yours are big. Bid 3 high.",
            "3 nt": "That is nine books too, but with no trump suit. For high cards with trumps, bid 3 high.",
            "*": "{move} promises more than nine books. Add six to the number: nine is a bid of 3.",
        },
    ),
    Choice(
        auction("BJ LJ ♠Q ♥A234578 ♦2 ♣3", calls="pass, pass, 4 high"),
        "A bid must beat the last one, with a bigger number, or with no-trump at the same number. East has "
        "bid 4 high. Your small hearts are splendid downtown. Pick a number, then the cheapest low bid.",
        right={
            "5 low": "Yes. 4 low would only equal 4 high. Your side has now promised six and five: eleven "
            "books."
        },
        wrong={
            "pass": "That lets East play high, where your small cards are useless. 5 low beats 4 high.",
            "* low": "That beats East, but promises more than you have to. 5 low is enough.",
            "* high": "High makes big cards win, and yours are small. Bid 5 low.",
            "*": "In no-trump your two jokers would win nothing. Bid 5 low.",
        },
    ),
    Choice(
        auction("♠Q85 ♥J96 ♦K74 ♣T83", calls="4 high"),
        "The best bid is the contract. Make it, and each book past six is a point. Fall short, and you are "
        "set: you lose the bid's number. No-trump counts double. East has bid 4 high. Your turn.",
        right={
            "pass": "Yes. These cards promise little, so try to set East instead. A side wins at 7 points, "
            "and loses at minus 7."
        },
        wrong={
            "*": "{move} needs at least ten of the 13 books, and you have no ace, no joker and no suit of "
            "four. Pass, and try to set East."
        },
    ),
    teaches=("bid", "contract", "point"),
)

_KITTY = exercise_step(
    "bid-kitty",
    "Trumps and the kitty",
    "What the best bidder gets.",
    Choice(
        declared("BJ ♠A6 ♥KQ9753 ♦A ♣84", bid="4 high", kitty="♠3 ♥J ♦952 ♣6"),
        "Your 4 high was the best bid, which makes you declarer. Declarer names the trump suit. Choose the "
        "one in which you will have many more cards than the opponents.",
        right={
            "hearts": "Yes. Six hearts and the joker give you seven trumps. Six new cards have also joined "
            "your hand."
        },
        wrong={
            "*": "The opponents will have most of the {move}. An ace wins in any suit, so name your "
            "longest: hearts."
        },
    ),
    Choice(
        declared("BJ ♠A6 ♥KQ9753 ♦A ♣84", bid="4 high", named="hearts", kitty="♠3 ♥J ♦952 ♣6"),
        "Six cards, the kitty, were dealt face down. Declarer takes them, and puts any six away. Those "
        "count as your side's first book. Keep your trumps and aces, and put six others away.",
        right={
            "♣864 ♦952 ♠63": "Good. You are back to twelve cards, with one book already won. Declarer leads "
            "to the next."
        },
        wrong={
            "BJ ♥*": "The {move} is a trump, and even a small trump can win a book. Put away small cards of "
            "other suits.",
            "*": "The {move} would very likely win a book. Keep aces, and put away small cards.",
        },
    ),
    teaches=("declarer", "kitty"),
)

STEPS = (_DOWNTOWN, _JOKERS, _BIDDING, _KITTY, guided_step("bid"), *bid_craft.STEPS)
