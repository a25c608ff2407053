"""Whist's convention card: what a card tells a partner, and what a partner's card tells you."""

from oddtrick.coach.course.chapters import exercise_step
from oddtrick.coach.course.positions.whist import ending, opening
from oddtrick.coach.course.tasks import Choice

_NOT_A_TRUMP = "With so few trumps, leading one mostly helps the opponents."

_LEADS = exercise_step(
    "opening-leads",
    "Leads that talk",
    "Tell your partner what you hold.",
    Choice(
        opening("♠863 ♥972 ♦KQJ4 ♣T53", "♦T85", "♦762", "♦A93"),
        "Partners may talk only through their cards. High cards that are neighbours make a sequence. Lead "
        "the top of a sequence, and your partner knows that you have the next.",
        right={
            "♦K": "Yes. Your king shows the queen. It has also forced out the ace, so your queen and jack "
            "are now the best."
        },
        wrong={
            "♦QJ": "The right suit, but the {move} says that you have no higher diamond. Lead the top one, "
            "the king.",
            "♦4": "A small card lets the opponents win cheaply. Your king would force out the ace, and show "
            "the queen.",
            "*": "The {move} is not in a sequence of honours. Look at your diamonds: king, queen, jack.",
        },
    ),
    Choice(
        opening("♠K6 ♥K9752 ♦Q84 ♣Q63", "♥J8", "♥AT4", "♥Q63"),
        "With no sequence, lead your longest suit, and choose its fourth highest card. Your partner will "
        "know that you have length there, and three better cards.",
        right={
            "♥5": "Yes: king, 9, 7, and then the 5. Your partner played third hand high, and knows which "
            "suit to lead back."
        },
        wrong={
            "♥K": "The right suit, but a king promises the queen. Count down to the fourth: king, 9, 7, 5.",
            "♥*": "The right suit, but the {move} gives your partner the wrong count. The fourth is: king, "
            "9, 7, 5.",
            "♠*": f"{_NOT_A_TRUMP} Your longest suit is hearts.",
            "*": "You have more hearts than anything else. That is the suit whose small cards may win later.",
        },
    ),
    Choice(
        opening("♠962 ♥84 ♦Q863 ♣J752", "♥J95", "♥AKT3", "♥Q762"),
        "You may lead a short suit, hoping to ruff it later. The signal is: low from three cards, high from "
        "two. Lead your shortest suit.",
        right={
            "♥8": "Yes. When your smaller heart follows, your partner will know that you have no more, and "
            "can lead one for you to ruff."
        },
        wrong={
            "♥4": "The right suit, but the low card says that you have three or more. From two, lead the "
            "higher.",
            "♠*": "Those are the trumps that you hope to ruff with. Your shortest suit is hearts.",
            "*": "You have four of those, so you will not be void soon. Your shortest suit is hearts.",
        },
    ),
    teaches=("sequence",),
)

_SIGNALS = exercise_step(
    "partners-signals",
    "Your partner's signals",
    "Read their leads and discards.",
    Choice(
        opening("♠863 ♥J972 ♦A73 ♣T53", "♦T85", "♦KQJ4", "♦962", leader=2, moves="KD 2D"),
        "Your partner has led a king, which is the top of a sequence. You have the ace. What does their "
        "card tell you, and what should you play?",
        right={
            "♦73": "Yes. The king shows the queen, and only your ace could beat it. Now your side has three "
            "diamond winners."
        },
        wrong={
            "♦A": "The king was sure to be the best diamond, since you had the ace. You have spent two "
            "winners on one trick."
        },
    ),
    Choice(
        opening("♠863 ♥J72 ♦T853 ♣A94", "♣T82", "♣KJ75", "♣Q63", leader=2, moves="5C 3C AC 2C"),
        "Your partner led the 5♣, and you won with the ace. A first lead shows their best suit, so lead it "
        "back. With just two cards left in it, lead the higher.",
        right={
            "♣9": "Yes. That helps your partner's long suit along, and the high card says that you have "
            "only one more."
        },
        wrong={
            "♣4": "The right suit, but the lowest says that you have three or more left. With two, lead the "
            "higher.",
            "*": "Your partner asked for clubs, by leading them. A new suit is only a guess.",
        },
    ),
    Choice(
        opening(
            "♠AKQJT ♥- ♦8643 ♣8643",
            "♠976 ♦AJT ♣J92",
            "♠32 ♦752 ♣AKQ",
            "♠854 ♦KQ9 ♣T75",
            moves="AS 6S 2S 4S KS 7S 3S 5S QS 9S 2D 8S",
        ),
        "A first discard says “not this suit”. You have drawn all the trumps, and on the last round your "
        "partner threw the 2♦. Find your partner's winners.",
        right={"♣*": "Yes. Your partner threw a diamond, so clubs were the better hope, and so it proved."},
        wrong={
            "♦*": "The opponents win it. Your partner's 2♦ said that they had nothing in diamonds, so try "
            "clubs.",
            "♠*": "Nobody else has a trump, so yours can wait, to ruff hearts. Your partner turned down "
            "diamonds: try clubs.",
        },
    ),
    Choice(
        ending("♥A5 ♣863", "♦AK ♣QJ ♥9", "♦74 ♣KT ♥8", "♦9 ♣94 ♥K ♠5", leader=1, moves="AD 4D 9D"),
        "Now send the signal yourself. This is your first discard. Throw the lowest card of the suit that "
        "you do not want led.",
        right={"♣3": "Yes. That says “not clubs”, so your partner will try hearts, where you have the ace."},
        wrong={
            "♣*": "The right suit, but the signal is its lowest card. Keep the better ones.",
            "♥A": "That was your one winner. Keep it, and throw a club to say that you have nothing there.",
            "♥5": "That says “not hearts”, but hearts are where you have the ace. Throw a club.",
        },
    ),
)

STEPS = (_LEADS, _SIGNALS)
