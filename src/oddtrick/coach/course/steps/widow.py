"""Widow Whist: playing alone, the swap, and when it is worth making."""

from oddtrick.coach.course.chapters import exercise_step, guided_step
from oddtrick.coach.course.positions.widow import ending, opening
from oddtrick.coach.course.tasks import Choice, Goal, Turn

_GOOD_WIDOW = "♠AQ5 ♥KJ83 ♦7 ♣AJ963"

_RULES = exercise_step(
    "widow-rules",
    "Three play alone",
    "Clubs are trumps, and every trick scores.",
    Choice(
        ending("♠A ♦9 ♣4", "♥Q8 ♦K", "♥A ♠75", won=(2, 4, 4), leader=1, moves="QH AH"),
        "Three play, and nobody has a partner. Clubs are always trumps. Win this trick.",
        right={"♣4": "Yes. In this game any club beats any card of another suit."},
        wrong={
            "*": "The {move} is not a trump here, so East's ace wins. You are void in hearts: ruff with a "
            "club."
        },
    ),
    Goal(
        ending("♠AK ♦4", "♦AK9", "♠7 ♦6 ♥5", won=(2, 4, 4)),
        "Three tricks is your break-even, which scores nothing. Each trick over it wins a point, and each "
        "one short loses a point. You have two. Take two more.",
        tricks=2,
        wrong={
            "♦4": "West wins all the rest, and you end one short. Take your winners while you have the lead."
        },
        then=[
            Turn(
                "That is three, so you break even. The next one scores.",
                {
                    "♦4": "West wins that and the last trick too. Your spade was a winner, but only if you "
                    "led it."
                },
            )
        ],
        solved="Four tricks, one over your break-even: one point. The first player to 15 points wins.",
    ),
    teaches=("break-even", "point"),
    hidden=("score",),
)

_SWAP = exercise_step(
    "widow-swap",
    "The widow",
    "You may swap your hand for the spare one.",
    Choice(
        opening("♠8643 ♥9742 ♦T652 ♣2", "", "", _GOOD_WIDOW),
        "A fourth hand, the widow, is dealt face down. Before play, each in turn may swap their whole hand "
        "for it, unseen. Whoever takes it has a break-even of four. Will these cards win any tricks?",
        right={
            "swap": "Yes. With no high card and one small trump, you might have won nothing. An average "
            "hand takes about four."
        },
        wrong={
            "keep": "With no high card and one small trump, you may not win a trick. An unseen hand "
            "averages about four, so swap."
        },
    ),
    Choice(
        opening("♠AK4 ♥A73 ♦J52 ♣KT85", "♠8632 ♥9642 ♦T763 ♣2", leader=1, moves="swap keep"),
        "West has taken the widow. The hand that West gave up, the cast-off, is now on offer instead. "
        "Whoever takes that still breaks even at three. Keep your hand, or swap?",
        right={"keep": "Yes. You have two aces and four trumps, and West gave that hand up for a reason."},
        wrong={
            "swap": "Now you can see why West gave it up, and a swap is final. Two aces and four trumps "
            "were well worth keeping."
        },
    ),
    teaches=("widow", "cast-off"),
)

_WHEN = exercise_step(
    "widow-when",
    "When to take the widow",
    "Count your likely tricks first.",
    Choice(
        opening("♠853 ♥94 ♦T ♣9876432"),
        "Count a trick for each ace, and for each club after your third. Take the widow only if you come to "
        "two tricks or fewer. This hand has no picture card at all.",
        right={
            "keep": "Yes. Seven clubs count four tricks, however small they are. They ruff, and outlast the "
            "others' trumps."
        },
        wrong={
            "swap": "Seven clubs count four tricks, however small they are. The widow averages four, but "
            "must win one more. Keep these."
        },
    ),
    Choice(
        opening("♠QJ42 ♥J753 ♦QJ863 ♣-", "", "", "♠A95 ♥K84 ♦K7 ♣KJ963"),
        "This hand has five picture cards. Count its aces and its clubs before you decide.",
        right={
            "swap": "Yes. There was no ace and no trump. Queens and jacks seldom win, as suits run out "
            "early and get ruffed."
        },
        wrong={
            "keep": "There is no ace and no trump. Queens and jacks seldom win, as suits run out early and "
            "get ruffed. Swap."
        },
    ),
    Choice(
        opening("♠A74 ♥K83 ♦AK62 ♣975"),
        "A king counts as a trick too, if it has a guard: a small card to play under the ace. Count this "
        "hand.",
        right={"keep": "Yes. Two aces and two guarded kings make four tricks, which is more than you need."},
        wrong={
            "swap": "Two aces and two guarded kings made four tricks, with only three needed. That was too "
            "good to gamble."
        },
    ),
    teaches=("guard",),
)

_ALONE = exercise_step(
    "widow-play",
    "Two against you",
    "Early aces, trumps and kings.",
    Goal(
        ending("♥A ♠43", "♥6 ♣5 ♦9", "♠KQ ♥9", won=(3, 3, 4)),
        "Thirteen cards are out of play, so suits run out early. An ace that waits may be ruffed, or never "
        "led to. Take one trick.",
        tricks=1,
        wrong={
            "♠*": "You lose the lead, and your ace never wins. Take it now, while both opponents must "
            "follow suit."
        },
        solved="One trick. Take your aces early, while the others can still follow.",
    ),
    Goal(
        ending("♠KQ ♣AK", "♥98 ♣94", "♦T7 ♣J6", won=(2, 4, 3)),
        "Both opponents could ruff your spades. To draw trumps is to lead yours, so that theirs must "
        "follow. Each lead draws two. Take all four tricks.",
        tricks=4,
        wrong={"♠*": "Your {move} is ruffed. Lead your high clubs first, until the opponents have none."},
        then=[
            Turn(
                "Two of their trumps have gone. Are there any more?",
                {"♠*": "They still have a trump each, and your {move} is ruffed. Draw once more."},
            ),
            Turn("Now they have none, and your spades are safe."),
        ],
        solved="All four. Two of your trumps drew four of theirs.",
    ),
    Goal(
        ending("♥K4 ♦3", "♥AQ ♦9", "♠875", won=(3, 4, 3)),
        "West plays after you, and has the ace over your king. If West has to lead hearts, it is another "
        "story. Take one trick.",
        tricks=1,
        wrong={
            "♥*": "West wins that as cheaply as possible, and takes the rest. Lose the diamond, and West "
            "must lead hearts."
        },
        then=[
            Turn(
                "Now West has only hearts to lead, and you play last.",
                {
                    "♥K": "The ace takes your king. Play the guard under it, and the king wins next.",
                },
            )
        ],
        solved="One trick. A guarded king is safest when someone else leads its suit.",
    ),
    teaches=("draw trumps",),
)

STEPS = (_RULES, _SWAP, guided_step("widow"), _WHEN, _ALONE)
