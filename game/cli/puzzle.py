"""`escarmouche puzzle`: a day's puzzle, written as an ordinary encounter."""

import argparse
import json
import re
from contextlib import suppress
from datetime import date
from pathlib import Path

from game.catalogue import Catalogue
from game.cli.common import add_json
from game.content.maps.painting.tileset import install_tileset
from game.content.problems import FileRefusedError, Problem
from game.folders import write_atomically
from game.practice.puzzles.generator import daily_request, make_puzzle
from game.text import say


def add_arguments(parser: argparse.ArgumentParser, translate: Catalogue) -> None:
    def read_date(text: str) -> date:
        if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text.strip()):
            with suppress(ValueError):
                return date.fromisoformat(text.strip())
        raise argparse.ArgumentTypeError(translate(say("cli.puzzle.bad_date", text=text[:40])))

    parser.add_argument(
        "--date", type=read_date, metavar="YYYY-MM-DD", help=translate(say("cli.puzzle.date"))
    )
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="DIR", help=translate(say("cli.puzzle.output"))
    )
    add_json(parser, translate)


def run(args: argparse.Namespace, translate: Catalogue) -> int:
    day = args.date or date.today()
    puzzle, stem = make_puzzle(daily_request(day)), f"puzzle-{day.isoformat()}"
    files = {
        args.output / name: data for name, data in puzzle.files(stem, install_tileset(args.output)).items()
    }
    if edited := [file for file, data in files.items() if file.exists() and file.read_bytes() != data]:
        raise FileRefusedError(*(Problem(file, say("cli.puzzle.exists")) for file in edited))
    for file, data in files.items():
        write_atomically(file, data)
    request, proof, encounter = puzzle.request, puzzle.proof, str(args.output / f"{stem}.yaml")
    if args.json:
        chances = {"best": round(proof.best, 12), "novice": round(proof.novice, 12)}
        about = {"theme": request.theme, "difficulty": request.difficulty, "rules": proof.position.rules}
        print(json.dumps({"file": encounter, **chances, "date": day.isoformat(), **about}))
    else:
        best, novice = map(translate.percent, (proof.best, proof.novice))
        print(translate(say("cli.puzzle.done", file=encounter, best=best, novice=novice)))
    return 0
