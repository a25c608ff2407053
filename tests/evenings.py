"""Plays events through the library, for the tests of their rules."""

import oddtrick


def names(count):
    return [f"P{number}" for number in range(count)]


def begin(movement, count, game="whist", seed=1, **options):
    return oddtrick.new_event(game, movement, names(count), seed=seed, **options)


def play_round(event, scores=(8, 5)):
    """`scores` is one result for every table, or a function from a table's names to its result."""
    for table, seated in [(table, event.tables[table]) for table in event.awaited]:
        event = event.after(table, scores=scores(seated) if callable(scores) else scores)
    return event


def play_out(event, scores=(8, 5)):
    while not event.is_over:
        event = play_round(event, scores)
    return event


def lower_number_wins(seated):
    """A result of Bid Whist that makes P0 the best pair, P1 the next, and so on."""
    return (7, 0) if int(seated[0][1:]) < int(seated[1][1:]) else (0, 7)


def table_of(event, name):
    return next((number for number, table in enumerate(event.tables) if name in table), None)


def partnerships(table):
    return {frozenset(table[::2]), frozenset(table[1::2])}


def row_of(event, name):
    return next(row for row in event.standings if row.name == name)
