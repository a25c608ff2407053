"""Sets a player's result beside the expert's and the sender's, in plain words."""

from typing import Literal, TypedDict

from oddtrick.rules import Card, Discard, Game, Move, SetupError
from oddtrick.rules.wording import counted, listed
from oddtrick.services.daily.sent_hands import SentHand
from oddtrick.solver import is_compiled
from oddtrick.tables.challenge import UNNAMED_SENDER, Sender, net_points, played_as

Standing = Literal["ahead", "level", "behind"]


class ComparedResult(TypedDict):
    name: str
    points: int | None
    text: str


class Parting(TypedDict):
    """The first move at which the player and the expert chose differently."""

    move: int
    text: str


class Comparison(TypedDict):
    """The player's result, then any sender's, then the expert's. Ask again until `is_done`."""

    is_done: bool
    results: list[ComparedResult]
    standing: Standing | None
    verdict: str
    parting: Parting | None


class SideBySide(TypedDict):
    """The player's earlier result on a deal, then the sender's."""

    results: list[ComparedResult]
    verdict: str


def side_by_side(own: SentHand, sent: SentHand) -> SideBySide:
    if own.deal != sent.deal:
        raise SetupError("These two hands are not the same deal from the same seat.")
    lead = net_points(own.game, own.seat) - net_points(sent.game, sent.seat)
    is_same_play = own.sender.moves == sent.sender.moves
    return {
        "results": [_result("You", own.game, own.seat), _result(sent.name, sent.game, sent.seat)],
        "verdict": "Every move in this link is the same as yours."
        if is_same_play
        else f"You finished {_placed(sent.name, lead)}.",
    }


def expert_name() -> str:
    return "The expert" if is_compiled() else "The medium bot"


def compare(own: Game, seat: int, expert: Game, sender: Sender | None) -> Comparison:
    """`expert` is the same deal, as far as the expert has got with it."""
    rivals = [(sender.name, played_as(own, sender.moves))] if sender else []
    games = [("You", own), *rivals, (expert_name(), expert)]
    results = [_result(name, game, seat) for name, game in games]
    if not expert.is_over:
        verdict = f"{expert_name()} is playing your cards…"
        return {"is_done": False, "results": results, "standing": None, "verdict": verdict, "parting": None}
    leads = [
        (name, net_points(own, seat) - net_points(game, seat))
        for name, game in (*rivals, (expert_name().lower(), expert))
    ]
    lead = leads[-1][1]
    standing: Standing = "ahead" if lead > 0 else "behind" if lead else "level"
    return {
        "is_done": True,
        "results": results,
        "standing": standing if is_compiled() else None,  # nobody may boast of beating a weaker stand-in
        "verdict": f"You finished {listed([_placed(*each) for each in leads], 'and')}.",
        "parting": _parting(own, expert, seat),
    }


def _result(name: str, game: Game, seat: int) -> ComparedResult:
    variant = game.variant
    if not game.is_over:
        played = len(game.view(seat).past_tricks)
        return {"name": name, "points": None, "text": f"{counted(played, variant.trick_word)} played so far"}
    results, side, declarer = (
        game.sheet.results[0],
        variant.side_of(seat),
        game.sheet.rows[0].outcome.declarer,
    )
    is_defence = declarer is not None and variant.side_of(declarer) != side
    text = f"They bid {results[1 - side]}" if is_defence else results[side]
    return {"name": name, "points": net_points(game, seat), "text": text}


def _placed(name: str, lead: int) -> str:
    name = name.lower() if name == UNNAMED_SENDER else name
    if not lead:
        return f"level with {name}"
    return f"{counted(abs(lead), 'point')} {'ahead of' if lead > 0 else 'behind'} {name}"


def _parting(own: Game, expert: Game, seat: int) -> Parting | None:
    """The bots answer the same play in the same way, so two hands can first differ only at this seat."""
    ours, theirs = own.finished_hands[0], expert.finished_hands[0]
    put_away = [{move for move in hand.moves if isinstance(move, Discard)} for hand in (ours, theirs)]
    for number, ((mover, mine), other) in enumerate(zip(ours.history, theirs.moves, strict=True)):
        if mine == other or (isinstance(mine, Discard) and put_away[0] == put_away[1]):
            continue
        if mover != seat:  # the bots have been changed since the hand was played
            return None
        if isinstance(mine, Discard):
            pairs = (put_away, put_away[::-1])
            one, another = (listed(sorted(each.card.label for each in a - b), "and") for a, b in pairs)
            text = f"You put away {one}, and {expert_name().lower()} {another}."
        else:
            text = f"{_when(own.rewound(0, number), mine)} {_named(mine)}, and "
            text += f"{expert_name().lower()} {_named(other)}."
        return {"move": number, "text": text}
    return None


def _when(game: Game, move: Move) -> str:
    if not isinstance(move, Card):
        return "You chose"
    variant = game.variant
    number = variant.trick_number_under(game.rules, len(game.view(None).past_tricks))
    stage = "" if game.phase == variant.card_phases[-1] else f" of the {game.phase.replace('-', ' ')}"
    return f"At {variant.trick_word} {number}{stage} you played"


def _named(move: Move) -> str:
    return f"the {move.label}" if isinstance(move, Card) else f"“{move.label}”"
