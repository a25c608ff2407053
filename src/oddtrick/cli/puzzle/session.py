"""Sets one game's puzzles, one after another, until the player leaves."""

from functools import partial

from oddtrick.cli.puzzle.attempt import Attempt
from oddtrick.cli.puzzle.progress import Progress
from oddtrick.cli.terminal.screen import QuitError, Screen
from oddtrick.cli.terminal.shell import oddtrick_command
from oddtrick.coach.puzzles import THEMES, Puzzle, next_puzzle, puzzles, theme_named, themes_of
from oddtrick.rules.variant import Variant

INVITATION = "At any prompt you can type hint, show, retry, skip, help or quit."


def solve_puzzles(screen: Screen, variant: Variant, theme: str | None, first: Puzzle | None) -> None:
    theme = None if theme is None else theme_named(variant.name, theme)
    progress = Progress(variant.name)
    screen.heading(f"{variant.title} puzzles")
    screen.say(summary(progress))
    screen.say(INVITATION)
    try:
        while True:
            puzzle, first = first or next_puzzle(variant.name, progress.standing, theme), None
            screen.heading(f"{puzzle.id}: {puzzle.level_name}", "bold cyan")
            idea = THEMES[puzzle.theme]
            Attempt(
                screen, puzzle, f"{idea.title}. {idea.summary}", partial(record, screen, progress, puzzle)
            ).run()
    except (QuitError, EOFError, KeyboardInterrupt):
        screen.say(f"\n{summary(progress)}")


def record(screen: Screen, progress: Progress, puzzle: Puzzle, solved: bool | None) -> None:
    before = progress.standing["rating"]
    progress.update(puzzle, solved)
    if (after := progress.standing["rating"]) != before:
        screen.row("Rating", f"{before} → {after}")


def summary(progress: Progress) -> str:
    shipped, solved = puzzles(progress.name), set(progress.standing["solved"])
    done = sum(puzzle.id in solved for puzzle in shipped)
    return f"You have solved {done} of {len(shipped)}. Your rating is {progress.standing['rating']}."


def show_themes(screen: Screen, variant: Variant) -> None:
    progress = Progress(variant.name)
    solved = [puzzle.theme for puzzle in puzzles(variant.name) if puzzle.id in progress.standing["solved"]]
    themes = themes_of(variant.name)
    screen.heading(f"{variant.title} puzzles")
    for theme, number in themes.items():
        screen.row(f"{solved.count(theme)} of {number}", f"{theme}: {THEMES[theme].summary}")
    screen.say(f"\n{summary(progress)}")
    command = oddtrick_command("puzzle", variant.name, "--theme", next(iter(themes)))
    screen.say_unwrapped(f"To practise one theme: {command}")
