"""`escarmouche` and `escarmouche play`: the window."""

import argparse

from game.catalogue import Catalogue
from game.cli.common import add_file, whole_number
from game.cli.start_up import loading_graphics
from game.text import say


def add_arguments(parser: argparse.ArgumentParser, translate: Catalogue) -> None:
    add_file(parser, translate, "?")
    parser.add_argument(
        "--seed", type=whole_number(-(2**63), 2**63, translate), metavar="N", help=translate(say("cli.seed"))
    )


def run(args: argparse.Namespace, translate: Catalogue) -> int:
    with loading_graphics():
        from game.ui.launch import Request, launch

    return launch(Request(args.file, args.rules, args.squares, args.seed) if args.file else None, translate)
