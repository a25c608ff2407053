"""The bots' Whist, which is partnership card play and nothing else."""

from collections.abc import Sequence

from oddtrick.bots.heuristics import leads
from oddtrick.bots.heuristics.advice import Playbook, RuleOfThumb
from oddtrick.bots.heuristics.follows import FOLLOWS
from oddtrick.bots.heuristics.position import Position

_LEADS = (
    leads.return_trumps,
    leads.draw_trumps,
    leads.run_a_suit,
    leads.return_partners_suit,
    leads.cash_a_winner,
    *leads.QUIET_LEADS,
)


def _medium_rules(position: Position) -> Sequence[RuleOfThumb]:
    return FOLLOWS if position.led else _LEADS


PLAYBOOK = Playbook(_medium_rules, easy_moves={})
