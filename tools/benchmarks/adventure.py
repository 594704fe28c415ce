"""An adventure of 30 maps, the size of our battles and with our tileset, in the real window at 1080p."""

import shutil
from functools import partial
from itertools import cycle, islice
from statistics import median

from game.content.loading import load_encounter
from game.folders import ASSETS, MAPS
from game.play.context import Seating
from game.rules import gm
from game.rules.commands import EndTurn
from game.rules.movement.travel import party_on
from game.saves.folder import save_copy
from game.saves.game import Game
from game.ui.battle.travel import Trip
from tools.benchmarks.timed_driver import TimedDriver
from tools.benchmarks.timing import Result, timed

COUNT, TURNS = 30, 100
"""Of maps, and of turns played on each."""


def write_maps(folder):
    """Copies of our two d20 battles. Each has its own background, so that no two are drawn as one."""
    shutil.copytree(ASSETS / "tiles", folder / "assets" / "tiles", dirs_exist_ok=True)
    shutil.copytree(MAPS, folder / "maps", dirs_exist_ok=True)
    for number, name in enumerate(islice(cycle(("camp", "vault")), COUNT)):
        tiled = (
            (MAPS / f"{name}.tmx")
            .read_text("utf-8")
            .replace("<map ", f'<map backgroundcolor="#{number:06}" ')
        )
        (folder / "maps" / f"{number}.tmx").write_text(tiled, "utf-8")
        encounter = (MAPS / f"{name}.yaml").read_text("utf-8").replace(f"{name}.tmx", f"{number}.tmx")
        (file := folder / "maps" / f"{number}.yaml").write_text(encounter, "utf-8")
        yield file


def play_a_while(match):
    if not match.battle.round:
        match.play(gm.StartFight())
    for _ in range(TURNS):
        match.play(EndTurn())


def run(folder):
    first, *others = write_maps(folder)
    save = save_copy(Game.begin(load_encounter(first), 1, Seating()), "Adventure")
    one_map = save.stat().st_size
    with TimedDriver() as window:
        window.open(save)

        def until_drawn(do):
            return timed(lambda: (do(), window.battle_screen.playback.skip(), window.tick()))

        def go(file):
            session = window.battle_screen.session
            trip = Trip(window.app, session, party_on(session.match.battle, "heroes"))
            seconds = until_drawn(partial(trip.to_file, file))
            assert session.game.here.file == file.resolve()
            return seconds

        new = []
        for file in others:
            session = window.battle_screen.session
            play_a_while(session.match)
            session.seat(session.match.seating)
            new.append(go(file))
        back = [go(file) for file in others[3:24:3]]
        undone = [until_drawn(window.battle_screen.session.undo) for _ in back]
        steps, opening = window.match.done, []
        for _ in range(3):
            window.leave()
            opening.append(until_drawn(partial(window.app.open_file, save)))
    yield Result(f"Opening an adventure of {COUNT} maps and {steps:,} steps", median(opening), target=2)
    yield Result("Going to a new map, worst of 29", max(new), target=1)
    yield Result("Going back to a visited map, worst of 7", max(back), target=1)
    yield Result("Undoing a change of map, worst of 7", max(undone), target=1)
    yield Result(
        f"The save of {COUNT} maps, against that of one", save.stat().st_size, one_map, in_bytes=True
    )
