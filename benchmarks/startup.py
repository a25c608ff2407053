"""How long Oddtrick takes to start, beside a Python that does nothing.

    .venvs/play/bin/python benchmarks/startup.py [RUNS]

Each figure is a mean of wall-clock times with its 95% error bar.
"""

import statistics
import subprocess
import sys
import time
from pathlib import Path

from measuring import with_error

PLAY = Path(__file__).resolve().parent.parent / "scripts" / "play"
BARE = "python -c pass"
COMMANDS = {
    BARE: [sys.executable, "-c", "pass"],
    "oddtrick --help": [str(Path(sys.executable).with_name("oddtrick")), "--help"],
    "scripts/play --help": [str(PLAY), "--help"],
    "scripts/play rules bid": [str(PLAY), "rules", "bid"],
}


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main(runs: int) -> None:
    # The first run makes the environment and fills the caches, so it is not counted.
    for command in COMMANDS.values():
        seconds(command)
    # Taking turns spreads any other load on the machine evenly over the commands.
    rounds = [{name: seconds(command) for name, command in COMMANDS.items()} for _ in range(runs)]
    bare = statistics.mean(times[BARE] for times in rounds)
    for name in COMMANDS:
        samples = [times[name] for times in rounds]
        milliseconds = with_error([1000 * each for each in samples], 0)
        print(f"{name:24} {milliseconds:>10} ms  {statistics.mean(samples) / bare:5.1f} × bare Python")


if __name__ == "__main__":
    main(max(2, int(sys.argv[1])) if len(sys.argv) > 1 else 30)
