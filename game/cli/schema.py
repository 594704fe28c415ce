"""`escarmouche schema`: a JSON Schema of encounters and party files."""

import argparse
from pathlib import Path

from game.catalogue import Catalogue
from game.cli.common import UsageError
from game.content.json_schema import schema_text
from game.content.problems import write_file
from game.fuzzy_match import fold
from game.rules.rulesets import ruleset_names
from game.text import say


def add_arguments(parser: argparse.ArgumentParser, translate: Catalogue) -> None:
    parser.add_argument(
        "--rules", type=fold, choices=ruleset_names(), help=translate(say("cli.schema.rules"))
    )
    parser.add_argument("-o", "--output", type=Path, metavar="OUT.json", help=translate(say("cli.output")))


def run(args: argparse.Namespace, translate: Catalogue) -> int:
    if args.output and args.output.suffix.lower() != ".json":
        raise UsageError(say("cli.schema.json"))
    schema = schema_text(args.rules, translate.language)
    if args.output:
        write_file(args.output, schema.encode())
    else:
        print(schema, end="")
    return 0
