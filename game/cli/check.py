"""`escarmouche check`: every error and warning in some files."""

import argparse
import glob
import os
import sys
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from game.catalogue import Catalogue
from game.cli.common import add_file, report
from game.content.checking import check_file
from game.content.problems import FileRefusedError, Problem
from game.saves.save_file import is_save, read_game
from game.text import say


def add_arguments(parser: argparse.ArgumentParser, translate: Catalogue) -> None:
    add_file(parser, translate, "+")


def run(args: argparse.Namespace, translate: Catalogue) -> int:
    refused = False
    for file in chain.from_iterable(map(_expand, args.file)):
        problems = _check_save(file) if is_save(file) else check_file(file, args.rules, args.squares)
        report(problems, translate, sys.stdout)
        if all(problem.warning for problem in problems):
            print(translate(say("cli.check.sound", file=str(file))))
        else:
            refused = True
    return int(refused)


def _expand(file: Path) -> list[Path]:
    """Windows's shells leave `*` and `?` to the program. A pattern that finds nothing is a missing file."""
    pattern = str(file).replace("[", "[[]")
    found = [] if os.path.lexists(file) else glob.glob(pattern)  # noqa: PTH207 (Path.glob has no absolute form)
    return sorted(map(Path, found)) or [file]


def _check_save(file: Path) -> Sequence[Problem]:
    try:
        read_game(file)
    except FileRefusedError as refusal:
        return refusal.problems
    return ()
