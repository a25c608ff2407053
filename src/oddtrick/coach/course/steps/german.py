"""Two-player Whist: the stock, the second stage, which prizes to fight for, and the ending."""

from oddtrick.coach.course.chapters import exercise_step, guided_step
from oddtrick.coach.course.positions.german import ending, opening
from oddtrick.coach.course.tasks import Choice, Goal, Turn

_STOCK = exercise_step(
    "german-stock",
    "The stock and the prize",
    "The first 13 tricks are played for cards.",
    Choice(
        opening("♠K84 ♥Q4 ♦J752 ♣T963", "♥J95", stock="AS 2C", leader=1, moves="9H"),
        "Two play, with 13 cards each. The rest are the stock. Its top card is face up: the prize, for "
        "whoever wins the trick. The first prize also sets trumps. Win the A♠.",
        right={
            "♥Q": "Yes. The A♠ is yours, and spades are trumps for this whole hand. Your opponent "
            "takes the hidden card under it."
        },
        wrong={
            "♥4": "The 9♥ wins, so your opponent takes the best trump of all. Your queen would have won it."
        },
    ),
    Choice(
        opening("♠K84 ♥Q4 ♦J752 ♣T963", "♥AK95 ♣J74", stock="7S 9D 3D AC", leader=1, moves="AH 4H 7C"),
        "The loser of a trick takes the hidden card under the prize. These first 13 tricks score nothing, "
        "and this prize is only the 3♦. Lose on purpose.",
        right={
            "♣63": "Yes. Your opponent gets the 3♦, and your hidden card is the A♣. It is not always so "
            "good, but it is seldom worse than a 3."
        },
        wrong={
            "*": "You won the trick, but it scores nothing, and all you get is the 3♦. Play under the 7♣."
        },
    ),
    teaches=("stock", "prize"),
)

_SECOND_STAGE = exercise_step(
    "german-second-stage",
    "When tricks count",
    "The last 13 tricks make the score.",
    Goal(
        ending("♥AK ♦3", "♥5 ♦A9", won=(5, 5)),
        "When the stock is gone, 13 more tricks are played, and these count. Each one past six is a point. "
        "You have five, with three to play. Take two.",
        tricks=2,
        wrong={
            "♦3": "Your opponent wins two diamonds, and you must throw a high heart. Take your winners "
            "while you have the lead."
        },
        then=[
            Turn(
                "That makes six. One more will score.",
                {
                    "♦3": "Your opponent wins that and the last trick too. Your heart was a winner, but "
                    "only if you led it."
                },
            )
        ],
        solved="Seven tricks, and one point. The first player to 15 points wins the game.",
    ),
    Goal(
        ending("♠J ♦AK", "♠6 ♣98", won=(6, 4)),
        "By now your opponent holds every unplayed card that you do not. Here that includes a trump. To "
        "draw trumps is to lead yours, so that theirs must follow. Take all three tricks.",
        tricks=3,
        wrong={"♦*": "Your opponent has no diamonds, and ruffs your {move}. Draw the trump first."},
        then=[Turn("Their last trump is gone, so your diamonds are safe.")],
        solved="Nine tricks, which is three past six: three points.",
    ),
    teaches=("point", "draw trumps"),
)

_PRIZES = exercise_step(
    "german-prizes",
    "Which prizes to fight for",
    "Trumps, aces and kings.",
    Choice(
        opening("♠Q95 ♥J74 ♦KT3 ♣A862", "♦J86", stock="6S 2H", leader=1, moves="8D"),
        "Fight for a prize that will win a trick later: a trump, an ace or a king. Even a small trump is "
        "worth having. Win this one, as cheaply as you can.",
        right={"♦T": "Yes. You have traded a 10 for a trump, and kept your king."},
        wrong={
            "♦K": "That wins the trump, but costs a king. The 10♦ would have been enough.",
            "♦3": "Your opponent takes a trump, which can ruff one of your winners later. The 10♦ would "
            "have won it.",
        },
    ),
    Choice(
        opening("♠Q95 ♥J74 ♦KT3 ♣A862", "♦AJ86 ♥T85", stock="6S 9C 5C KH", leader=1, moves="AD 3D 8H"),
        "Look at the prize before every card. Is this one a trump, an ace or a king?",
        right={
            "♥74": "Yes. The 5♣ would win nothing later. You kept your jack, and the hidden card was a "
            "chance of something better."
        },
        wrong={
            "♥J": "You have spent a jack to win the 5♣, and given your opponent the hidden card. Lose this "
            "one."
        },
    ),
    Choice(
        opening("♠752 ♥864 ♦AKQ ♣9753", "♦J96", stock="AS 2H"),
        "It is your lead, and the prize is the ace of trumps. Your opponent wants it too. Lead a card that "
        "they cannot beat by following suit.",
        right={"♦*": "Yes. No diamond could beat it, and the best trump is well worth a high card."},
        wrong={
            "*": "Your opponent beats it with the {top}, and takes the ace of trumps. No diamond could have "
            "beaten one of yours."
        },
    ),
)

_PRICE = exercise_step(
    "german-price",
    "What a prize is worth",
    "Never pay more than you get.",
    Choice(
        opening("♠Q95 ♥A5 ♦9643 ♣T862", "♣AJ4 ♥KQ7", stock="6S 9C JD 7C", leader=1, moves="AC 2C QH"),
        "A card that you play now is gone for good. So weigh the prize against the card that would win it. "
        "The prize is the J♦.",
        right={
            "♥5": "Yes. Your opponent has paid a queen for a jack, and you keep your ace for a trick that "
            "counts."
        },
        wrong={"♥A": "An ace for a jack leaves you weaker. Keep it for a trick that counts."},
    ),
    Choice(
        opening("♠K ♥AK742 ♦KJ53 ♣AQ9", "♣J84 ♥J98 ♦QT8", stock="AS 2C 3C AD", leader=1, moves="8C 9C"),
        "Your lead, and the prize is only the 3♣. Aces are for later, when tricks count. Lead a card that "
        "you will not miss, and hope to lose.",
        right={
            "♥742 ♦53": "Yes. You are rid of a small card, your opponent is stuck with the 3♣, and you get "
            "the hidden one."
        },
        wrong={"*": "The {move} is worth far more than the 3♣. Lead one of your smallest cards."},
    ),
    Choice(
        opening("♠KJ3 ♥- ♦Q9642 ♣JT852", "♥AQ974", stock="AS 7C", leader=1, moves="9H"),
        "You are void in hearts, and the prize is the ace of trumps. What is the least that you can pay for "
        "it?",
        right={"♠3": "Yes. You have traded your smallest trump for the best one."},
        wrong={
            "♠*": "That wins it, but any trump would. Ruff with the 3♠, and keep the {move}.",
            "*": "A discard cannot win, so your opponent takes the best trump. It was worth a small ruff.",
        },
    ),
)

_ENDING = exercise_step(
    "german-ending",
    "The last few tricks",
    "Make your opponent help you.",
    Goal(
        ending("♥AQ ♣2", "♥K5 ♣9"),
        "If you lead hearts, your opponent's king wins a trick. If they must lead hearts, it does not. Take "
        "two tricks.",
        tricks=2,
        wrong={
            "♥*": "Now their king wins a trick, and so does their club. Lose the club first, and they must "
            "lead a heart to you."
        },
        then=[
            Turn(
                "Now they have only hearts to lead. Win as cheaply as you can.",
                {
                    "♥A": "The queen was enough. Now it will lose to the king.",
                },
            )
        ],
        solved="Two tricks. Playing last, you could see which card each trick needed.",
    ),
    Goal(
        ending("♠5 ♦KQJ", "♠9 ♣AKQ"),
        "Their trump is better than yours, and their clubs are all winners. Make them spend that trump "
        "while you still have yours. Take three tricks.",
        tricks=3,
        wrong={
            "♠5": "They win it, and you have no trump left to stop the clubs. Lead diamonds, until they "
            "have to ruff."
        },
        then=[
            Turn(
                "Keep your trump for their clubs.",
                {
                    "♦*": "That lets a club win. Ruff it, and your diamonds are good.",
                },
            )
        ],
        solved="Three tricks. Your diamonds forced out their trump, and yours won back the lead.",
        replies="♠9",
    ),
    Goal(
        ending("♥K3 ♦4", "♥AQ ♣A", leader=1, moves="AC"),
        "You must discard. A small card beside a king is its guard: it can go under the ace, so that the "
        "king survives. Take one trick.",
        tricks=1,
        wrong={
            "♥3": "That was the guard. Now your king must fall under the ace. Throw the diamond.",
            "♥K": "The king was your one hope. Keep it and its guard, and throw the diamond.",
        },
        then=[
            Turn(
                "You kept the guard. Now use it.",
                {
                    "♥K": "The ace takes your king. Play the guard under it, and the king wins next.",
                },
            )
        ],
        solved="One trick. A king needs one guard, and a queen needs two.",
    ),
    teaches=("guard",),
)

STEPS = (_STOCK, _SECOND_STAGE, guided_step("german"), _PRIZES, _PRICE, _ENDING)
