"""`escarmouche import`: a Universal VTT file or a picture as a Tiled map, or stat blocks as a bestiary."""

import argparse
import sys
from pathlib import Path

from game.catalogue import Catalogue
from game.cli.common import UsageError, add_squares, report
from game.fuzzy_match import fold
from game.rules.rulesets import ruleset_names
from game.text import say

_TEXT_SUFFIXES = (".txt", ".text", ".md", ".tsv", "")


def add_arguments(parser: argparse.ArgumentParser, translate: Catalogue) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=translate(say("map.import.help.file")))
    parser.add_argument(
        "-o", "--output", type=Path, metavar="OUT", help=translate(say("map.import.help.output"))
    )
    parser.add_argument(
        "--rules", type=fold, choices=ruleset_names(), help=translate(say("paste.help.rules"))
    )
    add_squares(parser, translate)


def run(args: argparse.Namespace, translate: Catalogue) -> int:
    # Imported here so that building the command line does not load pygame.
    from game.content.maps import MAP_SUFFIXES

    suffix = args.file.suffix.lower()
    is_text = suffix in _TEXT_SUFFIXES or (args.rules and suffix not in MAP_SUFFIXES)
    if unused := ("--squares" if args.squares else None) if is_text else ("--rules" if args.rules else None):
        raise UsageError(say("paste.wrong_option", option=unused))
    (_import_stat_blocks if is_text else _import_map)(args, translate)
    return 0


def _import_map(args: argparse.Namespace, translate: Catalogue) -> None:
    from game.content.maps import import_map

    target = args.output or args.file.parent / f"{args.file.stem}.tmx"
    battlemap, written = import_map(args.file, target, args.squares)
    report(battlemap.warnings, translate, sys.stderr)
    board, files = battlemap.board, tuple(map(str, written))
    done = say("map.import.done", files=files, width=board.width, height=board.height, doors=len(board.doors))
    print(translate(done))


def _import_stat_blocks(args: argparse.Namespace, translate: Catalogue) -> None:
    from game.content.creatures.pasting import import_stat_block_file

    target = args.output or args.file.parent / f"{args.file.stem}.yaml"
    kinds = import_stat_block_file(args.file, target, args.rules, translate)
    for kind in kinds:
        print(translate(say("paste.kind", key=kind.key, name=kind.name, hp=kind.written["hp"])))
        for remark in kind.remarks:
            print(f"  {translate(remark)}")
    print(translate(say("paste.written", file=str(target), count=len(kinds))))
