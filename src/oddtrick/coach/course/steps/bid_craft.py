"""The craft of Bid Whist: valuing a hand, the discard, declarer's play, and helping a partner."""

from oddtrick.coach.course.chapters import exercise_step
from oddtrick.coach.course.positions.bid import auction, declared, ending
from oddtrick.coach.course.tasks import Choice, Goal, Turn

_TOO_MANY = "The right direction, but {move} leaves too little room for bad luck. Bid 4."

_VALUING = exercise_step(
    "bid-valuing",
    "Valuing a hand",
    "Uptown, downtown, or pass?",
    Choice(
        auction("LJ ♠K4 ♥Q8 ♦AKQ96 ♣J7", calls="pass, pass, 3 nt"),
        "Bid on a long suit: four cards at least, counting jokers. To choose high or low, count your kings, "
        "queens and jacks against your twos, threes and fours. East has bid 3 no-trump.",
        right={
            "4 high": "Yes. Five diamonds and a joker make six trumps, and you have five picture cards to "
            "one small one."
        },
        wrong={
            "pass": "Six trumps, with a joker and the ace, are too good to pass. Your picture cards lean "
            "high: bid 4 high.",
            "* high": _TOO_MANY,
            "* low": "Downtown your kings and queens are the worst cards. This hand leans high: bid 4 high.",
            "*": "No-trump wastes your joker, and you have only one ace. With diamonds as trumps, bid 4 "
            "high.",
        },
    ),
    Choice(
        auction("BJ ♠K3 ♥92 ♦J4 ♣A2357", calls="pass, pass, 3 nt"),
        "Aces and jokers are good both ways, so look at the rest. Find your long suit, and see which way "
        "the hand leans. East has bid 3 no-trump.",
        right={
            "4 low": "Yes. Downtown your A 2 3 of clubs are as good as A K Q uptown, and the joker makes "
            "six trumps."
        },
        wrong={
            "pass": "This hand looks poor only uptown. Downtown, A 2 3 are the top three clubs, and you "
            "have the big joker. Bid 4 low.",
            "* low": _TOO_MANY,
            "* high": "You have two picture cards, and five twos, threes and fours. This hand leans low: "
            "bid 4 low.",
            "*": "No-trump wastes your joker, and you have only one ace. With clubs as trumps, bid 4 low.",
        },
    ),
    Choice(
        auction("BJ ♠T86 ♥975 ♦J86 ♣97", calls="4 low"),
        "You have the best card in the deck, and East has bid 4 low. What else do you have, uptown or "
        "downtown?",
        right={
            "pass": "Yes. One big card is not a bid. You have no long suit, and middle cards lose both ways."
        },
        wrong={
            "* nt": "In no-trump your joker wins nothing, and middle cards lose both ways. Pass.",
            "*": "The joker is one book, and {move} needs at least eleven. You have no long suit, and "
            "middle cards lose both ways. Pass.",
        },
    ),
    teaches=("long suit",),
)

_LISTENING = exercise_step(
    "bid-listening",
    "Your partner's bid",
    "High shows big cards, and low small ones.",
    Choice(
        auction("♠AK95 ♥Q82 ♦A73 ♣J4", calls="pass, 4 high, pass"),
        "Your partner has bid 4 high, and you speak last. You have good high cards too. Bid over your "
        "partner only for a clear gain.",
        right={
            "pass": "Yes. The contract is already your side's, and your aces will help. Extra books score "
            "without being bid."
        },
        wrong={
            "* low": "Your partner's bid showed big cards, and yours are big too. Pass, and help to make 4 "
            "high.",
            "*": "The contract was already your side's, and {move} only makes it harder. Pass: your aces "
            "will help your partner.",
        },
    ),
    Choice(
        auction("LJ ♠AK432 ♥Q3 ♦K2 ♣AJ", calls="pass, 3 low, 3 nt"),
        "Your hand is about as good one way as the other. Your partner bid 3 low, which shows small cards, "
        "and East has beaten that. Which way do you go?",
        right={"4 low": "Yes. You need books from your partner, and their small cards win only downtown."},
        wrong={
            "pass": "Six trumps and two aces, with a partner who could bid, are too good to pass. Go your "
            "partner's way: 4 low.",
            "* low": _TOO_MANY,
            "* high": "Uptown your partner's small cards win nothing. Go their way: 4 low.",
            "*": "No-trump wastes your joker, and East likes it. With spades as trumps, go your partner's "
            "way: 4 low.",
        },
    ),
)

_DISCARD = exercise_step(
    "bid-discard",
    "The discard",
    "Which six cards to put away.",
    Choice(
        declared("BJ ♠96 ♥AKJ85 ♦AK7 ♣8", bid="4 high", named="hearts", kitty="♠J ♥4 ♦Q4 ♣T3"),
        "Hearts are trumps, uptown. Keep trumps and winners, and empty your weak suits altogether. When you "
        "are void in a suit, you can ruff it from the first lead.",
        right={
            "♠* ♣*": "Yes. With no spades or clubs, you can ruff even their aces. Your small diamonds "
            "should win once the big ones have gone."
        },
        wrong={
            "BJ ♥*": "The {move} is a trump, and you need those to ruff with. Put away all your spades and "
            "clubs.",
            "♦AKQ": "The {move} is a winner. Put away all three spades and all three clubs instead.",
            "*": "That leaves you a spade or a club to lose, while the {move} may win after your big "
            "diamonds. Empty both black suits.",
        },
    ),
    Choice(
        declared("LJ ♠A2468 ♥K2 ♦AQ ♣KJ", bid="4 low", named="spades", kitty="♠J ♥AQ ♦K32"),
        "This time spades are trumps, downtown. Your hand is sorted that way, with the best of each suit on "
        "the left. Put six away.",
        right={
            "♣KJ ♥KQ ♦KQ": "Yes. Downtown the picture cards are the losers. You kept trumps, aces and small "
            "cards, and are void in clubs."
        },
        wrong={
            "LJ ♠*": "The {move} is a trump, and even the worst trump can ruff. Put away the picture cards "
            "of the other suits.",
            "*": "Downtown the {move} is one of the best cards in its suit. Put away kings, queens and "
            "jacks.",
        },
    ),
    Choice(
        declared("♠AKQJ74 ♥A9 ♦A6 ♣A8", bid="4 nt", named="high", kitty="BJ LJ ♠2 ♥3 ♦4 ♣5"),
        "No-trump, uptown, and the kitty held both jokers. Here a void is a danger, since you cannot ruff. "
        "Keep your long suit, and the aces that win back the lead.",
        right={
            "BJ LJ ♥93 ♦64 ♣85": "Yes. The jokers could win nothing. You have seven spades to run, and an "
            "ace in every other suit."
        },
        wrong={
            "♠*": "Once the others run out of spades, even the smallest wins a book. Keep the {move}, and "
            "all your long suit.",
            "*": "Without the {move}, the opponents could win book after book in that suit. Keep every ace.",
        },
        needed={
            "BJ LJ": "In no-trump a joker never wins, so any other card is worth more. Put both jokers away."
        },
    ),
)

_DECLARING = exercise_step(
    "bid-declaring",
    "Playing as declarer",
    "Draw their trumps, and then stop.",
    Goal(
        ending("BJ LJ ♥AK", "♠A9 ♦87", "♦43 ♣32", "♠6 ♥98 ♣7", bid="4 high", won=(5, 3)),
        "Spades are trumps, uptown, and West is waiting to ruff your hearts. To draw trumps is to lead "
        "them, so that the opponents must play theirs. Take all four books.",
        tricks=4,
        wrong={
            "♥*": "West ruffs your {move}. Lead your jokers first: they are trumps, so West must follow suit."
        },
        then=[
            Turn(
                "That drew two of their trumps. Are there any more?",
                {"♥*": "West still has a trump, and ruffs your {move}. Keep drawing until they have none."},
            ),
            Turn("Now they have none, and your hearts are safe."),
        ],
        solved="All four, and that makes the ten books that you promised. Draw trumps first, and then take "
        "your winners.",
    ),
    Goal(
        ending("♠9 ♥5", "♥K ♦K", "♠8 ♦6", "♥Q ♦Q", bid="4 high", won=(7, 3)),
        "Know when to stop. The opponents have no trumps left, and you and your partner have one each. You "
        "need both books.",
        tricks=2,
        wrong={
            "♠9": "That draws only your partner's trump, so two trumps win one book. Lead the suit that "
            "your partner can ruff."
        },
        then=[Turn("Your partner ruffs the heart, and can lead a diamond for you to ruff.")],
        solved="Both books, and the contract. Once the opponents have no trumps, use yours one at a time.",
    ),
    Goal(
        ending("♦A2QK", "♦37 ♣23", "♥QK ♣QK", "♦49 ♥23", bid="4 low", won=(5, 3)),
        "Downtown, and the trumps are all gone. When the opponents run out of your long suit, even its "
        "worst cards win. Take all four books.",
        tricks=4,
        wrong={
            "♦KQ": "Downtown any of their diamonds beats your {move}. Lead your best ones first, the ace "
            "and the 2."
        },
        then=[
            Turn(
                "Each opponent has one diamond left.",
                {
                    "♦KQ": "One round too soon: they can still beat your {move}. Lead your other good "
                    "diamond first."
                },
            ),
            Turn("Now you have the only diamonds."),
        ],
        solved="All four. A king and a queen won books downtown, because nobody could follow suit.",
    ),
    teaches=("draw trumps",),
)

_HELPING = exercise_step(
    "bid-helping",
    "Helping your partner",
    "Play your best third, and lead their suit back.",
    Choice(
        declared(
            "♠J96 ♥K72 ♦T85 ♣Q94",
            "♥Q85",
            "♠A2357 ♥A369",
            "♥JT4",
            bid="4 low",
            named="spades",
            declarer=2,
            kitty="♠- ♥-",
            moves="9H TH",
        ),
        "Your partner is declarer, downtown, and has led a poor heart. You play third, with West still to "
        "come. Third hand plays its best, so that the last cannot win cheaply.",
        right={"♥2": "Yes. The old rule is “third hand high”, but downtown your best heart was the 2."},
        wrong={
            "*": "West wins with a mere {top}. Downtown your best heart is the 2, and only the ace beats it."
        },
    ),
    Choice(
        declared(
            "BJ ♠74 ♥J83 ♦T85 ♣Q94",
            "♠T5",
            "LJ ♠AKQ96",
            "♠J832",
            bid="4 high",
            named="spades",
            declarer=2,
            kitty="♠-",
            moves="6S 8S BJ 5S",
        ),
        "Your partner is declarer, uptown, and led a trump, which you won. A declarer who leads trumps "
        "wants them drawn. What do you lead?",
        right={
            "♠*": "Yes. Each trump lead takes trumps from the opponents, and makes your partner's winners "
            "safer."
        },
        wrong={
            "*": "That leaves the opponents their trumps, to ruff your partner's winners with. Lead a spade "
            "back."
        },
    ),
    Choice(
        declared(
            "LJ ♠J83 ♥T852 ♦A94 ♣7",
            "♦T82",
            "♠AK ♥AK ♦KQ753 ♣AJ5",
            "♦J6",
            bid="4 nt",
            named="high",
            declarer=2,
            kitty="♦-",
            moves="KD 6D AD 2D",
        ),
        "No-trump, uptown. Your partner is declarer and led a diamond, which you won. That lead shows their "
        "long suit, so lead it back. With just two cards left in it, lead the better.",
        right={
            "♦9": "Yes. Your partner can now run the diamonds, and your card says that you have only one "
            "more."
        },
        wrong={
            "♦4": "The right suit, but your worst card says that you have three or more left. With two, "
            "lead the better.",
            "LJ": "In no-trump a joker cannot win, and it lets West choose the suit. Lead your partner's "
            "diamonds back.",
            "*": "Your partner asked for diamonds, by leading them. A new suit may be the very one that "
            "they fear.",
        },
    ),
)

STEPS = (_VALUING, _LISTENING, _DISCARD, _DECLARING, _HELPING)
