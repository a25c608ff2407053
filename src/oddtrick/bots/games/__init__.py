"""How the bots play each game. A fifth game needs a module here, and a place in `PLAYBOOKS`."""

from oddtrick.bots.advice import Playbook
from oddtrick.bots.games import bid, german, whist, widow

PLAYBOOKS: dict[str, Playbook] = {
    "whist": whist.PLAYBOOK,
    "german": german.PLAYBOOK,
    "widow": widow.PLAYBOOK,
    "bid": bid.PLAYBOOK,
}
