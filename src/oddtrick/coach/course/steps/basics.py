"""The basics, for someone who has never played cards. They are dealt as Whist, at first with no trumps."""

from oddtrick.coach.course.chapters import exercise_step
from oddtrick.coach.course.positions.whist import ending
from oddtrick.coach.course.tasks import Choice, Goal, Turn

_RANKS = exercise_step(
    "ranks",
    "Which card wins",
    "From the 2 up to the ace.",
    Choice(
        ending("♥T74", "♥Q98", "♥K32", "♥AJ5", leader=1, moves="8H 3H 5H", trump=None),
        "Four players each put down one card, and the highest wins. Three have played, and you are last. "
        "Your cards are at the bottom. Play one that wins.",
        right={"♥T": "Yes. Your 10♥ is higher than the 8♥, so you win."},
        wrong={"*": "The 8♥ is higher than your {move}, so it wins. Look for a number above 8."},
    ),
    Choice(
        ending("♠KJT", "♠986", "♠432", "♠Q75", leader=1, moves="9S 4S QS", trump=None),
        "Above the 10 come the picture cards: the jack (J), then the queen (Q), then the king (K). "
        "Beat the queen.",
        right={"♠K": "Yes. The king beats the queen, as the queen beats the jack."},
        wrong={"*": "The queen is higher than your {move}. Going up, the order is 10, J, Q, K."},
    ),
    Choice(
        ending("♦AQ2", "♦KJ9", "♦643", "♦T87", leader=1, moves="KD 3D 7D", trump=None),
        "One card is higher still. The ace (A) does not count as 1: it is the best card of all. Beat the "
        "king.",
        right={"♦A": "Yes. Now you know them all, from best to worst: A K Q J 10 9 8 7 6 5 4 3 2."},
        wrong={"*": "The king is higher than your {move}. Only the ace, marked A, beats a king."},
    ),
    hidden=("trump", "partners", "score"),
)

_TRICKS = exercise_step(
    "tricks",
    "Winning tricks",
    "Win cheaply, lose cheaply, and play first.",
    Choice(
        ending("♣A94", "♣KJ7", "♣632", "♣QT5", leader=1, moves="7C 2C 5C", trump=None),
        "One card from each player makes a trick, and you want to win as many tricks as you can. Two of "
        "your cards would win this one. Use the smaller, and save the other.",
        right={"♣9": "Yes. The 9♣ was enough, and you still have the ace to win another trick."},
        wrong={
            "♣A": "The ace wins, but so would the 9♣. A card is played only once, so save the ace for later.",
            "♣4": "The 7♣ beats your 4♣. The 9♣ would have won the trick.",
        },
    ),
    Choice(
        ending("♥KT3", "♥A97", "♥542", "♥QJ6", leader=1, moves="AH 2H 6H", trump=None),
        "Nothing beats the ace, so this trick is lost. You must still play a card. Which will you miss "
        "least?",
        right={"♥3": "Yes. When you cannot win, play your lowest. With the ace gone, your king is the best."},
        wrong={"*": "Your {move} is wasted under the ace. Lose the 3♥, and keep the cards that might win."},
    ),
    Goal(
        ending("♠AJ", "♠QT", "♠42", "♠86", leader=1, moves="TS 2S 6S", trump=None),
        "Whoever wins a trick plays first to the next. That is called the lead. This time you can see "
        "everyone's cards. Win both tricks.",
        tricks=2,
        wrong={"♠A": "Now your jack will lose to West's queen. The jack was enough to beat the 10♠."},
        then=[Turn("You won the trick, so it is your lead. Play your last card.")],
        solved="Both tricks. The jack won the first, which saved the ace to beat the queen.",
    ),
    teaches=("trick", "lead"),
    hidden=("trump", "partners", "score"),
)

_TURNS = exercise_step(
    "turns",
    "Taking turns",
    "Play goes clockwise. Who comes after you?",
    Choice(
        ending("♦K93", "♦J65", "♦842", "♦QT7", leader=2, moves="4D 7D", trump=None),
        "Play goes clockwise, from the card marked “led”. North led and East has played. Next come you, "
        "and then West. Look at West's cards, and play one that wins.",
        right={"♦K": "Yes. West played after you, but had nothing to beat your king."},
        wrong={
            "♦9": "Your 9♦ was the best so far, but West was still to play, and had the J♦.",
            "♦3": "The {top} beats your 3♦. You need a card that West cannot beat either.",
        },
        is_open=True,
    ),
    Choice(
        ending("♠AQ9", "♠J53", "♠T42", "♠876", leader=3, moves="8S", trump=None),
        "East led, so you play second. West and North both come after you. Win with the smallest card "
        "that neither of them can beat.",
        right={"♠Q": "Yes. The best card still to come was West's J♠, so the queen was enough."},
        wrong={
            "♠A": "The ace wins, but nobody after you could beat the queen. Save the ace for later.",
            "♠9": "Your 9♠ beat East's card, but two players were still to come. The {top} won.",
        },
        is_open=True,
    ),
    Choice(
        ending("♣KT4", "♣J65", "♣832", "♣Q97", trump=None),
        "One player, the dealer, gives out the cards. Those that you hold are your hand. Playing them all "
        "out is called a hand too. You lead, so everyone plays after you. Win this trick.",
        right={"♣K": "Yes. Nobody had a higher card. When all the cards are gone, a new hand is dealt."},
        wrong={"*": "The {top} beats your {move}. All three play after you, so look at all their cards."},
        is_open=True,
    ),
    teaches=("dealer", "hand"),
    hidden=("trump", "partners", "score"),
)

_FOLLOWING = exercise_step(
    "following",
    "Following suit",
    "Play the suit that was led, if you can.",
    Choice(
        ending("♠A ♥K ♣Q4", "♣T9 ♦87", "♣3 ♥65 ♦2", "♣J8 ♠94", leader=1, moves="9C 3C JC", trump=None),
        "There are four suits: spades (♠), hearts (♥), diamonds (♦) and clubs (♣). You must follow suit: "
        "play the "
        "suit that was led, if you have it. West led a club. Win the trick.",
        right={"♣Q": "Yes. Only your clubs could be played, and the Q♣ is the highest club in the trick."},
        wrong={"♣4": "That follows suit, but the J♣ is higher. Your other club would win."},
    ),
    Choice(
        ending("♠A ♥A ♣3", "♦86 ♠K", "♦2 ♥65", "♦4 ♣K9", leader=1, moves="6D 2D 4D", trump=None),
        "You have no diamonds: you are void in them. So you may play any card, but only the suit led can "
        "win. Such a card is a discard. Throw the one that you need least.",
        right={"♣3": "Yes. No card of yours could win this trick, and you have kept both aces."},
        wrong={"*": "Even the {move} loses to the 6♦, because diamonds were led. Throw the 3♣ instead."},
    ),
    Choice(
        ending("♠K ♥Q ♦2", "♠A9 ♣8", "♥65 ♣4", "♥A ♣K9", trump=None),
        "It is your lead, so you choose the suit. Look at the other players' cards, and lead one that "
        "nobody can beat.",
        right={"♦2": "Yes. Nobody else has a diamond, so nobody can follow suit, and even the 2 wins."},
        wrong={"*": "The {top} beats your {move}. Look for a suit that nobody else has."},
        replies="♠A ♥A",
        is_open=True,
    ),
    teaches=("suit", "follow suit", "void", "discard"),
    hidden=("trump", "partners", "score"),
)

_TRUMPS = exercise_step(
    "trumps",
    "Trumps",
    "One suit beats all the others.",
    Choice(
        ending("♠2 ♦A ♣K", "♥AK ♦9", "♥3 ♣65", "♥7 ♦J8", leader=1, moves="AH 3H 7H"),
        "Usually one suit is trumps: here, spades. Any trump beats any card of another suit. You are void "
        "in hearts, so you may play a trump. That is called a ruff. Win the trick.",
        right={"♠2": "Yes. The smallest trump beats even the ace of another suit."},
        wrong={"*": "The {move} is neither a heart nor a trump, so it cannot win. Spades are trumps."},
    ),
    Choice(
        ending("♠94 ♦A", "♣KQ ♥9", "♣3 ♥65", "♠7 ♦J8", leader=1, moves="KC 3C 7S"),
        "East has no clubs, and has ruffed with the 7♠. You have no clubs either. When a trick has more "
        "than one trump, the highest wins. Win it.",
        right={"♠9": "Yes. Your 9♠ is the highest trump in the trick."},
        wrong={
            "♠4": "Your 4♠ is a trump, but East's 7♠ is a higher one. The 9♠ would win.",
            "♦A": "An ace of another suit does not beat a trump. You need a spade above the 7♠.",
        },
    ),
    Choice(
        ending("♠A ♥A4", "♥Q9 ♣8", "♥2 ♣65", "♠3 ♦J8", leader=1, moves="QH 2H 3S"),
        "Hearts were led, and East has ruffed. You have hearts, so you must follow suit, and may not play "
        "your trump. Which heart should go?",
        right={"♥4": "Yes. No heart beats a trump, so you lose the small one and keep the ace."},
        wrong={"♥A": "Your ace is the best heart, but East's 3♠ is a trump and wins. Lose the 4♥ instead."},
    ),
    teaches=("trump", "ruff"),
    hidden=("partners", "score"),
)

_PARTNERS = exercise_step(
    "partners",
    "Partners",
    "The player opposite is on your side.",
    Choice(
        ending("♦A5 ♣7", "♦Q4 ♥9", "♦K8 ♥6", "♦7 ♣J8", leader=1, moves="4D KD 7D"),
        "North, opposite you, is your partner, and your tricks are added together. West and East are your "
        "opponents. See who is winning this trick, and then play.",
        right={"♦5": "Yes. Your partner's king wins the trick for you both, and your ace can win another."},
        wrong={"♦A": "Your partner's king was already winning. You have spent two good cards on one trick."},
    ),
    Choice(
        ending("♠8 ♦3 ♣A", "♥J5 ♦9", "♥A6 ♣4", "♥9 ♦K8", leader=1, moves="5H AH 9H"),
        "You are void in hearts, and spades are trumps. You may ruff, but you never have to. Should you?",
        right={"♦3": "Yes. Your partner's ace wins, so you throw a useless card and keep your trump."},
        wrong={
            "♠8": "Your partner's ace was already winning. Save the trump for a trick that would be lost.",
            "♣A": "You were right not to ruff your partner's ace. But the A♣ can win a trick: throw the 3♦.",
        },
    ),
    Choice(
        ending("♠8 ♦3 ♣6", "♥J5 ♦9", "♥Q6 ♣4", "♥K ♦K8", leader=1, moves="5H QH KH"),
        "Again you are void in hearts, and spades are trumps. Look at who is winning this time.",
        right={
            "♠8": "Yes. An opponent had beaten your partner, so the trump was well spent. Now pick a game!"
        },
        wrong={
            "*": "East's king beat your partner's queen, so the opponents win it. This one was worth a ruff."
        },
    ),
    teaches=("partner", "opponent"),
    hidden=("score",),
)

STEPS = (_RANKS, _TRICKS, _TURNS, _FOLLOWING, _TRUMPS, _PARTNERS)
