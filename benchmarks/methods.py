"""The expert against itself, with another idea of what the two others in Widow Whist are playing for.

    .venvs/test/bin/python benchmarks/methods.py

It goes by work and not by time, so load does not matter.
"""

from functools import partial

from oddtrick.arena import Match, Run
from oddtrick.bots.expert import ExpertBot, Method

SAMPLES = 3
SEED = 9151
TRIALS = (
    ("widow", 100, "the other two as a team", Method(open_share=1)),
    ("widow", 100, "each for themselves", Method(open_share=0)),
)

if __name__ == "__main__":
    for game, deals, name, method in TRIALS:
        changed = partial(ExpertBot, samples=SAMPLES, method=method)
        run = Run(Match(game, changed, "expert", SEED, samples=SAMPLES), deals)
        for _ in run.play():
            pass
        print(f"{game:7}{name:26}{run.result}", flush=True)
