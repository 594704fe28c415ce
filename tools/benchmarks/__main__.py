"""`python -m tools.benchmarks [SUITE...]` prints a table of timings beside each peer's."""

import os
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

SUITES = (
    "endurance",
    "window",
    "animation",
    "light",
    "stalls",
    "map_editor",
    "growth",
    "scrolling",
    "geometry",
    "odds",
    "effects",
    "simulating",
    "launching",
    "commands",
    "adventure",
    "puzzles",
)

if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ.update(ESCARMOUCHE_HOME=folder, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed app has its bytecode.
        print("| Work | Ours | Peer | Ratio | Target |\n|---|---|---|---|---|")
        for suite in sys.argv[1:] or SUITES:
            for result in import_module(f"tools.benchmarks.{suite}").run(Path(folder)):
                print(result, flush=True)
