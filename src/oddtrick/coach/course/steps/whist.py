"""Whist's own rules, and the play of one trick with a partner."""

from oddtrick.coach.course.chapters import exercise_step, guided_step
from oddtrick.coach.course.positions.whist import ending, opening
from oddtrick.coach.course.steps import whist_planning, whist_signals
from oddtrick.coach.course.tasks import Choice, Goal, Turn

_RULES = exercise_step(
    "whist-rules",
    "The turn-up and the score",
    "Where trumps come from, and what wins.",
    Choice(
        opening("♠AK752 ♥863 ♦KQ942 ♣-", "♣973", "♥QT7 ♣8542", "♣AKQJT6", leader=3, moves="AC", turn_up="7H"),
        "Each player gets 13 cards. The dealer's last one, the turn-up, is shown to all, and its suit is "
        "trumps. North has dealt and turned up the 7♥. Win this trick.",
        right={"♥*": "Yes. The turn-up was a heart, so hearts are trumps for this whole hand."},
        wrong={"*": "The {move} is not a trump, so the A♣ wins. The turn-up was a heart: ruff with one."},
    ),
    Goal(
        ending("♥A ♦5", "♦K9", "♣43", "♥8 ♣J", won=(6, 5)),
        "A side's first six tricks score nothing. Each one after that is a point. You and your partner have "
        "six, with two left to play. Take one more.",
        tricks=1,
        wrong={
            "♦5": "West wins that and leads another diamond, so your ace never wins. Take it while you have "
            "the lead."
        },
        solved="That is seven tricks, and one point. Only one side can pass six, so the other scores "
        "nothing.",
    ),
    Goal(
        ending("♣A ♦4", "♥K ♦9", "♦A ♥2", "♣J8", won=(7, 4)),
        "The first side to five points wins the game, so every extra trick matters. You have seven tricks. "
        "Take the last two as well, with your partner's help.",
        tricks=2,
        wrong={
            "♦4": "Your partner wins that, but must then lead the 2♥ to West's king. Take your own ace first."
        },
        then=[Turn("Your partner has thrown the losing 2♥. Now lead to their ace.")],
        solved="Nine tricks, which is three past six: three points.",
    ),
    teaches=("turn-up", "point"),
)

_THIRD_HAND = exercise_step(
    "third-hand-high",
    "Third hand high",
    "Your partner led, so fight for the trick.",
    Choice(
        opening("♠963 ♥J752 ♦K83 ♣Q64", "♦J95", "♦AT74", "♦Q62", leader=2, moves="4D 2D"),
        "Your partner has led a small card, and you play third. West is still to come, and you are your "
        "side's last chance. The old rule calls the third player “third hand”: third hand high.",
        right={"♦K": "Yes. Only the ace could have beaten your king, and West did not play it."},
        wrong={"*": "West wins with a mere {top}. Your king would have won, or at least cost West the ace."},
    ),
    Choice(
        opening("♠A63 ♥9752 ♦K83 ♣Q72", "♣AT4", "♣KJ85", "♣963", leader=2, moves="5C 3C"),
        "Third again. This time your best club may well be beaten. Is it still worth playing?",
        right={
            "♣Q": "Yes. West had to spend the ace on your queen. With it gone, your partner's high clubs "
            "can win tricks."
        },
        wrong={
            "*": "West wins with a mere {top}, and spends nothing. Play the queen: it wins, or forces out a "
            "better card."
        },
    ),
    Choice(
        opening("♠863 ♥KQ5 ♦J842 ♣A73", "♥T92", "♥AJ63", "♥874", leader=2, moves="3H 4H"),
        "Your king and queen are neighbours, so either does the same work. With neighbours, follow with the "
        "lower. Your partner can then guess that you hold the other.",
        right={"♥Q": "Yes. The queen won, so your partner can tell that the opponents do not have the king."},
        wrong={
            "♥K": "That wins, but it tells your partner that you have no queen. Play the lower of "
            "neighbours.",
            "♥5": "West wins with a mere {top}. Third hand plays high: here, the queen.",
        },
    ),
)

_SECOND_HAND = exercise_step(
    "second-hand-low",
    "Second hand low",
    "An opponent led, so let your partner try.",
    Choice(
        opening("♠963 ♥K72 ♦J842 ♣Q64", "♥AT5", "♥Q83", "♥J964", leader=3, moves="4H"),
        "East has led a small card, and you play second. West comes after you, but your partner plays last "
        "of all. So there is no hurry: second hand low.",
        right={"♥72": "Yes. West's ace caught only small cards, and your king is now the best heart."},
        wrong={
            "♥K": "West was waiting behind you with the ace. Play low, and your king lives to win a later "
            "trick."
        },
        replies="♥A3",
    ),
    Choice(
        opening("♠A63 ♥9752 ♦Q83 ♣J64", "♦K62", "♦AT4", "♦J975", leader=3, moves="5D"),
        "Second again. Your queen would beat East's card, but two players are still to come.",
        right={
            "♦83": "Yes. West had to play high, and your partner's ace took the king. Your queen is now the "
            "best diamond."
        },
        wrong={
            "♦Q": "West beat your queen, so your partner's ace was needed anyway. That is two high cards "
            "for one trick. Play low."
        },
    ),
    Choice(
        opening("♠963 ♥J75 ♦Q8 ♣A8632", "♣95", "♣T4", "♣KQJ7", leader=3, moves="KC"),
        "The ace, king, queen and jack are called honours. Second hand plays low on a small card, but an "
        "honour is worth catching. East has led one.",
        right={"♣A": "Yes. That is what an ace is for: it won the trick and took a king with it."},
        wrong={
            "*": "East's king wins, and your ace may be ruffed if it waits. Use a high card to catch a high "
            "card."
        },
    ),
    teaches=("honour",),
)

STEPS = (_RULES, guided_step("whist"), _THIRD_HAND, _SECOND_HAND, *whist_planning.STEPS, *whist_signals.STEPS)
