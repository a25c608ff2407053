"""How the bots play each game. A fifth game needs a module here, and a place in `PLAYBOOKS`."""

from oddtrick.bots.games import bid, german, whist, widow
from oddtrick.bots.heuristics.advice import Playbook

PLAYBOOKS: dict[str, Playbook] = {
    "whist": whist.PLAYBOOK,
    "german": german.PLAYBOOK,
    "widow": widow.PLAYBOOK,
    "bid": bid.PLAYBOOK,
}
