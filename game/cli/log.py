"""`escarmouche log`: a battle's report, in Markdown."""

import argparse
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from game.catalogue import Catalogue
from game.cli.common import UsageError
from game.content.problems import write_file
from game.play.log import BattleLog, side_name
from game.rules.movement.travel import party_elsewhere
from game.rules.vision.view import view
from game.saves.game import Game
from game.saves.save_file import read_game
from game.text import Value, say

_HEADINGS = {"map": "#", "round": "##", "turn": "###"}


def add_arguments(parser: argparse.ArgumentParser, translate: Catalogue) -> None:
    parser.add_argument("save", type=Path, metavar="SAVE", help=translate(say("cli.log.save")))
    parser.add_argument(
        "--view", choices=("gm", "players"), default="players", help=translate(say("cli.log.view"))
    )
    parser.add_argument("-o", "--output", type=Path, metavar="OUT.md", help=translate(say("cli.output")))


def run(args: argparse.Namespace, translate: Catalogue) -> int:
    if args.output and args.output.suffix.lower() != ".md":
        raise UsageError(say("cli.log.md"))
    report = "\n".join(_lines(read_game(args.save), args.view == "players", translate))
    if args.output:
        write_file(args.output, f"{report}\n".encode())
    else:
        print(report)
    return 0


def _lines(game: Game, for_players: bool, translate: Catalogue) -> Iterator[str]:
    def escape(value: Value) -> str:
        """Names are the users' own, and must not turn into markup."""
        return re.sub(r"([\\`*_\[\]<>|#~&!])", r"\\\1", " ".join(translate(value).split()))

    match = game.match
    battle, withhold = match.battle_after(match.done), match.seating.withhold

    yield f"# {escape(game.name)}\n\n{translate(say('cli.log.header'))}\n|---|---|---|---|"
    here = (view(battle, battle.party) if for_players else battle).present()
    for creature in chain(here, *party_elsewhere(battle).values()):
        withheld = for_players and withhold and creature.side != battle.party
        hp = "?" if withheld else f"{creature.hp} / {creature.sheet.hp}"
        cells = creature.name, side_name(creature.side), hp, say(f"status.{creature.status}")
        yield f"| {' | '.join(map(escape, cells))} |"
    yield ""
    for line in BattleLog.of(match, 0, match.done).lines(for_players=for_players, withhold=withhold):
        text = escape(line.text)
        if line.style in _HEADINGS:
            yield f"\n{_HEADINGS[line.style]} {text}\n"
        else:
            yield "- " + re.sub(r"^(\d*)([-+.)])", r"\1\\\2", text)
