"""The menu that asks which game to play."""

from oddtrick.cli.terminal.rulebook import show_games, show_rules
from oddtrick.cli.terminal.screen import QUIT_WORDS, Screen
from oddtrick.rules import VARIANTS
from oddtrick.rules.spelling import tidy
from oddtrick.rules.variant import Variant
from oddtrick.rules.wording import quote

HELP = "Type a number or a name to {}. To learn a game first, type rules and its name. To leave, type quit."


def choose_game(screen: Screen, purpose: str = "play") -> Variant | None:
    """Returns the game that the player picks, or `None` if they leave."""
    help_text = HELP.format(purpose)
    screen.heading("Oddtrick")
    show_games(screen)
    screen.say(f"\n{help_text}")
    while True:
        try:
            answer = tidy(screen.ask("Which game> "))
        except (EOFError, KeyboardInterrupt):
            screen.say()
            return None
        word, _, rest = answer.partition(" ")
        if answer in (*QUIT_WORDS, "q"):
            return None
        if variant := find_game(answer):
            return variant
        if word == "rules" and (variant := find_game(rest.strip())):
            show_rules(screen, variant)
        elif word == "rules":
            screen.say(f"Of which game? For example: rules {next(iter(VARIANTS))}")
        elif answer == "last":
            screen.say("No trick has been played yet.")
        elif answer in ("", "help", "?"):
            show_games(screen)
            screen.say(help_text)
        else:
            screen.say(f"There is no game {quote(answer)}. {help_text}")


def find_game(answer: str) -> Variant | None:
    for number, variant in enumerate(VARIANTS.values(), 1):
        title = variant.title.lower()
        if answer in (str(number), variant.name, f"{variant.name} whist", title, title.split()[0]):
            return variant
    return None
