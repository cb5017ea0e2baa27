"""Kills the server at random moments during play: python -m benchmarks.crashes"""

import argparse
import tempfile
from pathlib import Path

from tools.harness.crashes import crash_trial


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as home:
        print(f"{kills} kills, {crash_trial(Path(home), kills, seed=1)} actions, none lost")


if __name__ == "__main__":
    main()
