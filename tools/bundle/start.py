"""The script that a bundle runs. Its workers are copies of the same program, so they part from it first."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()
    from game.cli.double_click import main

    raise SystemExit(main(sys.argv[1:]))
