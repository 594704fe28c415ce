"""The command line."""

from game.cli.main import main

__all__ = ["main"]
