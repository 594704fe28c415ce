"""Run Escarmouche from a checkout; the same as the installed `escarmouche` command."""

from game.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
