"""`escarmouche simulate`: the computer plays an encounter many times."""

import argparse
import json
import secrets
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Table

from game.ai.players.levels import DEFAULT_LEVEL, LEVELS
from game.catalogue import Catalogue
from game.cli.common import UsageError, add_file, add_json, named, whole_number
from game.cli.input_file import OpenedFile, open_file
from game.content.problems import FileRefusedError, Problem
from game.practice.auto_battle import MOST_ROUNDS
from game.practice.simulation import Simulation, fighting_sides
from game.practice.tally import rate
from game.rules.battle import Battle
from game.text import say, term

MOST_BATTLES = 10_000_000
MOST_JOBS = 256


def add_arguments(parser: argparse.ArgumentParser, translate: Catalogue) -> None:
    add_file(parser, translate)
    for flag, name, low, high, text in (
        ("-n", "battles", 1, MOST_BATTLES, say("cli.simulate.battles")),
        ("--seed", "seed", -(2**63), 2**63 - 1, say("cli.seed")),
        ("--jobs", "jobs", 1, MOST_JOBS, say("cli.simulate.jobs")),
    ):
        number = whole_number(low, high, translate)
        parser.add_argument(flag, dest=name, type=number, metavar="N", help=translate(text))
    parser.add_argument(
        "--ai",
        action="append",
        type=_side_and_level(translate),
        default=[],
        metavar="SIDE=LEVEL",
        help=translate(say("cli.simulate.ai", levels=tuple(LEVELS), default=DEFAULT_LEVEL)),
    )
    parser.add_argument("--plot", type=Path, metavar="OUT.png", help=translate(say("cli.simulate.plot")))
    add_json(parser, translate)


def run(args: argparse.Namespace, translate: Catalogue) -> int:
    if args.plot and args.plot.suffix.lower() != ".png":
        raise UsageError(say("cli.render.png"))
    if args.plot and not args.plot.parent.is_dir():
        raise UsageError(say("cli.simulate.no_folder", folder=str(args.plot.parent)))
    opened = open_file(args, translate, to_draw=args.plot is not None)
    battle = opened.battle
    if len(fighting_sides(battle)) < 2:
        raise FileRefusedError(Problem(Path(args.file), say("simulate.one_side")))
    levels = _levels(battle, args.ai)
    seed = secrets.randbelow(1_000_000) if args.seed is None else args.seed
    # A flag rather than an exception, which could strike while a report is half added.
    interruptions: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: interruptions.append(number))
    try:
        with Simulation(battle, levels, args.battles, seed, args.jobs, method=None) as simulation:
            _show_progress(simulation, interruptions, translate)
    finally:
        signal.signal(signal.SIGINT, before)
    if not simulation.complete:
        stopped = say("simulate.stopped", done=simulation.tally.battles, of=simulation.battles)
        print(translate(stopped), file=sys.stderr)
    try:
        if args.json:
            print(json.dumps(_figures(simulation, translate)))
        elif simulation.tally.battles:
            _print(simulation, translate)
    finally:
        # Neither result is lost if the other cannot be written.
        if args.plot and simulation.tally.battles:
            _plot(simulation, opened, args, translate)
    return 0 if interruptions or simulation.complete else 1


def _side_and_level(translate: Catalogue) -> Callable[[str], tuple[str, str]]:
    def read(text: str) -> tuple[str, str]:
        side, _, level = text.rpartition("=")
        if not side.strip() or not level.strip():
            raise argparse.ArgumentTypeError(translate(say("cli.simulate.bad_ai", text=text)))
        return side.strip(), level.strip()

    return read


def _levels(battle: Battle, seats: list[tuple[str, str]]) -> dict[str, str]:
    levels: dict[str, str] = {}
    sides = {side: side for side in battle.sides()}
    for typed_side, typed_level in seats:
        side = named(typed_side, [(term(side), side) for side in sides], "cli.no_side", sides)
        level = named(typed_level, [(say(f"value.{level}"), level) for level in LEVELS], "cli.no_level")
        if levels.setdefault(side, level) != level:
            raise UsageError(say("cli.simulate.two_levels", side=typed_side))
    return levels


def _show_progress(simulation: Simulation, interruptions: list[int], translate: Catalogue) -> None:
    columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(
        *columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task(translate(say("simulate.running")), total=simulation.battles)
        while not simulation.poll(wait=0.1) and not interruptions:
            bar.update(task, completed=simulation.tally.battles, total=simulation.battles)


def _plot(simulation: Simulation, opened: OpenedFile, args: argparse.Namespace, translate: Catalogue) -> None:
    import pygame

    from game.ui.balance.plot import balance_picture
    from game.ui.board.view import Art

    art = Art(opened.scenery, opened.portraits, opened.first_board)
    picture = balance_picture(simulation, opened.name, art, translate)
    with args.plot.open("wb") as file:
        pygame.image.save(picture, file, "png")


def _figures(simulation: Simulation, translate: Catalogue) -> dict[str, object]:
    tally, sides = simulation.tally, simulation.sides
    return {
        "battles": tally.battles,
        "wins": {side: tally.wins[side] for side in sides},
        "draws": tally.draws,
        "turns": tally.turns,
        "seconds": round(simulation.seconds, 4),
        "seed": simulation.seed,
        "levels": simulation.levels,
        "interrupted": not simulation.complete,
        "win_rates": {
            side: dict(zip(("rate", "low", "high"), (round(p, 6) for p in tally.win_rate(side)), strict=True))
            for side in sides
        },
        "rounds": {
            "mean": round(tally.mean_rounds, 4),
            "limit": MOST_ROUNDS,
            "battles": {str(rounds): count for rounds, count in sorted(tally.lengths.items())},
        },
        "objectives": [
            {
                "kind": objective.kind,
                "name": translate(objective.label),
                "met": round(tally.objective_chance(index, "met"), 6),
                "failed": round(tally.objective_chance(index, "failed"), 6),
            }
            for index, objective in enumerate(simulation.start.objectives)
        ],
        "creatures": [
            {
                "name": translate(creature.name),
                "side": creature.side,
                "falls": round(tally.fall_chance(creature.id), 6),
                "damage": round(tally.mean_damage(creature.id), 4),
            }
            for creature in simulation.roster()
        ],
    }


def _print(simulation: Simulation, translate: Catalogue) -> None:
    tally = simulation.tally

    def table(words: list[str], figures: list[str]) -> Table:
        made = Table(box=None, pad_edge=False)
        for heading in (*words, *figures):
            justify = heading in figures
            made.add_column(translate(say(f"simulate.{heading}")), justify="right" if justify else "left")
        return made

    sides = table(["side", "level"], ["wins", "interval"])
    rows = [(term(s), say(f"value.{simulation.levels[s]}"), tally.win_rate(s)) for s in simulation.sides]
    if tally.draws:
        rows.append((say("simulate.draws"), term(""), rate(tally.draws, tally.battles)))
    for name, level, (share, low, high) in rows:
        between = say("simulate.between", low=translate.percent(low), high=translate.percent(high))
        sides.add_row(translate(name), translate(level), translate.percent(share), translate(between))

    creatures = table(["creature", "side"], ["falls", "dealt"])
    for creature in simulation.roster():
        falls, dealt = tally.fall_chance(creature.id), tally.mean_damage(creature.id)
        creatures.add_row(
            translate(creature.name),
            translate(term(creature.side)),
            translate.percent(falls),
            translate.number(dealt, ".1f"),
        )

    console = Console(markup=False, emoji=False, highlight=False)
    seconds = round(simulation.seconds, 1)
    console.print(
        translate(say("simulate.played", battles=tally.battles, seconds=seconds, seed=simulation.seed))
    )
    console.print("", sides, "", translate(tally.length), sep="\n")
    if tally.lengths[MOST_ROUNDS]:
        console.print(translate(say("simulate.limit", rounds=MOST_ROUNDS)))
    objectives = table(["objective"], ["met", "failed"])
    for index, objective in enumerate(simulation.start.objectives):
        ended = translate.percent(tally.objective_chance(index, objective.settled))
        objectives.add_row(translate(objective.label), *((ended, "") if objective.is_goal else ("", ended)))
    if objectives.rows:
        console.print("", objectives)
    console.print("", creatures)
