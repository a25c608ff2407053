"""Whist over several tricks: drawing trumps, long suits, counting and the finesse."""

from oddtrick.coach.course.chapters import exercise_step
from oddtrick.coach.course.positions.whist import ending
from oddtrick.coach.course.tasks import Choice, Goal, Turn

_DRAWING_TRUMPS = exercise_step(
    "drawing-trumps",
    "Drawing trumps",
    "Take their trumps before they ruff.",
    Goal(
        ending("♠A ♥AK", "♠5 ♦87", "♦43 ♣2", "♥98 ♣7"),
        "West has a small trump and no hearts, and is waiting to ruff. To draw trumps is to lead them, so "
        "that the opponents must play theirs. Take all three tricks.",
        tricks=3,
        wrong={"♥*": "West ruffs your {move} with the 5♠. Lead your trump first, and West must follow suit."},
        then=[Turn("West's trump is gone. Now nothing can beat your hearts.")],
        solved="All three. One trump lead made both hearts safe.",
    ),
    Goal(
        ending("♠KQ ♦AK", "♠74 ♣98", "♥432 ♦3", "♠6 ♦J9 ♥T"),
        "Spades are trumps again. Count the opponents' trumps, and take all four tricks.",
        tricks=4,
        wrong={"♦*": "West has no diamonds, and ruffs your {move}. Draw trumps first."},
        then=[
            Turn(
                "That drew two of their trumps. Are there any more?",
                {"♦*": "West still has a trump, and ruffs your {move}. Keep drawing until they have none."},
            ),
            Turn("Now they have none, and your diamonds are safe."),
        ],
        solved="All four. West had two trumps, so it took two leads to draw them.",
    ),
    Goal(
        ending("♠9 ♥5", "♥K ♦K", "♠8 ♦6", "♥Q ♦Q"),
        "Know when to stop. The opponents have no trumps left, and you and your partner have one each. Take "
        "both tricks.",
        tricks=2,
        wrong={
            "♠9": "That draws only your partner's trump, so two trumps win one trick. Lead the suit that "
            "your partner can ruff."
        },
        then=[Turn("Your partner ruffs the heart, and can lead a diamond for you to ruff.")],
        solved="Both tricks. Once the opponents have no trumps, use yours one at a time.",
    ),
    teaches=("draw trumps",),
)

_LONG_SUITS = exercise_step(
    "long-suits",
    "Long suits",
    "Small cards win when nobody can follow.",
    Goal(
        ending("♦AK32", "♦Q7 ♣KQ", "♥43 ♣32", "♦J9 ♥KQ"),
        "A long suit is one in which you have more cards than the others. When they run out, even your "
        "small ones win. The trumps are all gone. Take all four tricks.",
        tricks=4,
        wrong={
            "♦32": "The opponents still have diamonds, and beat your {move}. Lead the high ones first, "
            "until they run out."
        },
        then=[
            Turn(
                "Each opponent has one diamond left.",
                {
                    "♦32": "One round too soon: they can still beat your {move}. Lead your other high "
                    "diamond first."
                },
            ),
            Turn("Now you have the only diamonds."),
        ],
        solved="All four. A 3 and a 2 won tricks, because nobody could follow suit.",
    ),
    Goal(
        ending("♥A ♣QJT", "♥KQJ ♣K", "♦5432", "♦T98 ♣6"),
        "Your clubs will win once West's king is gone, but you must then get the lead back. A card that "
        "does that is an entry. There are no trumps left. Take three tricks.",
        tricks=3,
        wrong={
            "♥A": "That was your only entry. Once you lose to the K♣, you never lead again. Lose the "
            "club first."
        },
        then=[Turn("The king is gone, and your clubs are the best. The A♥ will get you back to them.")],
        solved="Three tricks. You gave up a club early, while you still had an entry.",
    ),
    Goal(
        ending("♦A654 ♥3", "♦KQ ♥KQJ", "♦32 ♥A42", "♣JT987"),
        "West must win one diamond, and the A♦ is your only entry. To duck is to lose a trick on purpose. "
        "There are no trumps left. Take four tricks.",
        tricks=4,
        wrong={
            "♦A": "West still wins a diamond, and then you have no entry to the small ones. Duck first: "
            "lead a small diamond.",
            "♥3": "That spends your partner's ace, so West's hearts win when West gets the lead. Duck a "
            "diamond first.",
        },
        then=[
            Turn("Well ducked. West has one diamond left, and your partner has one to lead to your ace."),
            Turn(
                "Your partner is in. Take the next diamond, and the rest are yours.",
                {
                    "♦654": "One duck was enough. Now West wins, and has hearts to take. Your ace would "
                    "have caught West's last diamond."
                },
            ),
        ],
        solved="Four tricks. You lost the diamond first, and kept the ace as the entry to the rest.",
    ),
    teaches=("long suit", "entry", "duck"),
)

_COUNTING = exercise_step(
    "counting",
    "Counting",
    "What has gone tells you what will win.",
    Choice(
        ending("♥J ♦J ♣Q", "♦A8 ♣7", "♥T4 ♦3", "♣KJ ♥9"),
        "Remember the high cards as they go. Gone so far: every trump, the ace, king and queen of hearts, "
        "the king and queen of diamonds, and the ace of clubs. Lead a sure winner.",
        right={"♥J": "Yes. With the three above it gone, your jack had become the best heart."},
        wrong={
            "*": "The {top} had not been played, and beats it. In hearts, everything above your jack had "
            "gone."
        },
        replies="♦A ♣K",
    ),
    Choice(
        ending("♦4 ♣Q ♥T", "♣K8 ♥7", "♥43 ♣3", "♥KJ ♣9"),
        "Count the suits too: each has 13 cards. Gone so far: every trump, twelve diamonds, eight clubs and "
        "seven hearts. Lead a sure winner.",
        right={"♦4": "Yes. Twelve had gone, so yours was the thirteenth. Nobody could follow suit, or ruff."},
        wrong={
            "*": "Others still had that suit, and the {top} wins. Twelve diamonds had gone, so yours was "
            "the only one left."
        },
        replies="♣K ♥K",
    ),
    Goal(
        ending("♠9 ♥AK", "♥87 ♦9", "♦43 ♣2", "♠6 ♣87"),
        "Above all, count trumps. Eleven spades have gone, and your 9♠ is the best one left. Make sure of "
        "all three tricks.",
        tricks=3,
        wrong={
            "♥*": "Eleven gone and yours make twelve, so one trump was still out, and could ruff your "
            "{move}. Draw it first."
        },
        then=[Turn("There it is, the thirteenth trump. Now your hearts are safe.")],
        solved="All three. Eleven gone and one of your own left one trump to draw.",
        is_open=False,
    ),
)

_FINESSE = exercise_step(
    "finesse",
    "The finesse",
    "Win with a card that is not the best.",
    Goal(
        ending("♥AQ", "♥87", "♥43", "♥K5", leader=2, moves="3H 5H"),
        "East has the king, but has already played to this trick. Winning with a lower card, because the "
        "higher one has had its turn, is a finesse. Take both tricks.",
        tricks=2,
        wrong={
            "♥A": "Now East's king will beat your queen. East had played, so the queen was safe on this "
            "trick."
        },
        then=[Turn("The finesse worked. Now your ace catches the king.")],
        solved="Both tricks. A finesse works when the missing card must play before yours.",
    ),
    Goal(
        ending("♥54 ♦54", "♥K8 ♦98", "♥AQ ♦AQ", "♦K7 ♣98"),
        "Your partner has the ace and queen of two suits, and the trumps are gone. West plays before your "
        "partner, and East after. Choose the finesse that works, and take three tricks.",
        tricks=3,
        wrong={
            "♦*": "East has the K♦, and plays after your partner. Lead a heart: West has that king, "
            "and must play first."
        },
        then=[Turn("West had to choose first, so your partner's ace and queen of hearts both win.")],
        solved="Three tricks. Lead towards high cards, through the opponent who has the king.",
    ),
    Goal(
        ending("♣QJ2", "♣K87", "♣AT3", "♣654"),
        "West has the king, and your partner's ace is waiting behind it. You may need to finesse twice, so "
        "try to keep the lead. Take all three tricks.",
        tricks=3,
        wrong={
            "♣2": "Your partner must win that, and then has to lead, so West's king escapes. Lead the "
            "queen: if West plays low, it wins."
        },
        then=[Turn("West played low, so you still have the lead. Finesse again.")],
        solved="All three. West's king was trapped: whenever it was played, the ace would take it.",
        replies="♣78",
    ),
    teaches=("finesse",),
)

STEPS = (_DRAWING_TRUMPS, _LONG_SUITS, _COUNTING, _FINESSE)
