"""Finds the score pad's questions and answers by the words that a player sees."""


def choice(page, question, label):
    return page.get_by_role("group", name=question, exact=True).get_by_role("radio", name=label, exact=True)


def answer(page, answers):
    for question, label in answers.items():
        choice(page, question, label).check()
