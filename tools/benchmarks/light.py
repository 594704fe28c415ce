"""A dark map of 100 x 100 squares at 1080p, with 30 fixed lights and 20 carried ones."""

from itertools import count
from random import Random
from statistics import median, quantiles

import pygame
import yaml

from game.board.areas import around
from game.board.paths import fits
from game.board.terrain import Terrain
from game.content.loading import load_encounter
from game.play.context import Seating
from game.rules.gm import Paint, Place
from tools.benchmarks.fields import write_map
from tools.benchmarks.timed_driver import TunedDriver
from tools.benchmarks.timing import FEW_FRAMES, Result, timed

FIXED, HEROES, FOES, FRAME = 30, 6, 14, 0.016
SPREAD = 45
"""They all stand within this many squares of the middle's corner, so that most are on the screen."""


def write_dark_field(folder):
    file, free = write_map(folder, 100)
    luck = Random(1)
    near = luck.sample([at for at in free if all(28 <= side < 28 + SPREAD for side in at)], FIXED + FOES)
    party = luck.sample([at for at in free if all(46 <= side < 54 for side in at) and at not in near], HEROES)
    lights = "".join(f'<object type="light" x="{x * 64 + 32}" y="{y * 64 + 32}"/>' for x, y in near[:FIXED])
    file.write_text(file.read_text().replace("</map>", f"<objectgroup>{lights}</objectgroup></map>"))
    heroes = [{"kind": "knight", "side": "heroes", "at": list(at), "light": 4} for at in party]
    heroes[0]["darkvision"], heroes[1]["low_light_vision"] = 12, True
    foes = [{"kind": "bandit", "at": list(at), "light": 4} for at in near[FIXED:]]
    written = {"map": file.name, "options": {"lighting": "dark"}, "creatures": heroes + foes}
    (encounter := folder / "dark.yaml").write_text(yaml.safe_dump(written))
    return encounter


def run(folder):
    file = write_dark_field(folder)
    for for_gm in (False, True):
        for name, square in (("close", 64), ("zoomed out", 24), ("whole map", 9)):
            with TunedDriver() as window:
                window.fight(load_encounter(file), Seating())
                window.battle_screen.session.set_gm_view(for_gm)
                window.battle_screen.view.camera.go_back((pygame.Vector2(50, 50), square))
                window.settle()
                yield from frames_and_steps(window, f"{'GM' if for_gm else 'players'}, {name}")
                if square == 9:
                    yield zooming_in(window, "GM" if for_gm else "players")


def zooming_in(window, name):
    camera, frames = window.battle_screen.view.camera, []
    for _ in range(14):
        camera.zoom_at(1, camera.viewport.center)
        frames += [timed(window.tick) for _ in range(4)]
    return Result(f"Zooming from the whole map to close, worst frame, {name}", max(frames), None, FEW_FRAMES)


def frames_and_steps(window, name):
    session, camera, turns = window.battle_screen.session, window.battle_screen.view.camera, count()
    window.point([0, 0])

    def frame():
        camera.pan(pygame.Vector2(9, 0).rotate(2 * next(turns)))
        window.app.refresh()
        window.tick()

    frames = [timed(frame) for _ in range(180)]
    yield Result(f"A whole frame while panning, median, {name}", median(frames), None, FRAME)
    yield Result(f"The same, 99th percentile, {name}", quantiles(frames, n=100)[98], None, FRAME)

    def played(command):
        return timed(lambda: (session.try_play(command), window.tick()))

    steps, battle = [], window.match.battle
    for hero in [creature.id for creature in battle.present() if creature.side == battle.party] * 2:
        battle = window.match.battle
        x, y = battle.creatures[hero].at
        free = (at for at in around(battle.board, (x, y), 1) if fits(battle.board, at, 1))
        steps.append(played(Place(hero, next(at for at in free if not battle.living_on([at])))))
    yield Result(f"A torchbearer's step, with its frame, worst of 12, {name}", max(steps), None, FEW_FRAMES)
    wall = played(Paint(((44, 44),), Terrain.WALL))
    yield Result(f"A new wall, which casts every shadow again, {name}", wall, None, FEW_FRAMES)
