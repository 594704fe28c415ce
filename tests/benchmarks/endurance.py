"""Memory over a long evening, large files, and how work grows with the job."""

import base64
import json
import resource
from random import Random

import pygame

from game.content.loading import load_encounter
from game.content.maps import load_map
from game.play.table import Seating
from game.ui.scenery import ScenePainter
from tests.benchmarks.fields import write_encounter
from tests.benchmarks.timing import Result, timed
from tests.playing import novices_play, play_at_random
from tests.ui.driver import Driver

STEPS = 1800
"""An hour of play, at one step every two seconds."""


def run(folder):
    an_hour(folder)
    yield from growth(folder)
    yield large_vtt(folder)


def an_hour(folder):
    """Run first and by itself, or the peak is that of another suite."""
    file, luck, peaks = write_encounter(folder, 100, 60), Random(1), []
    with Driver(file, size=(1920, 1080)) as window:
        window.fight(load_encounter(file), Seating())
        screen = window.battle_screen
        screen.gm_view = False
        for step in range(1, STEPS + 1):
            play_at_random(window.match, luck)
            screen.session.keep()
            screen.playback.follow()
            screen.view.camera.pan(pygame.Vector2(400, 0).rotate(luck.randrange(360)))
            screen.view.camera.magnify(luck.choice((-1, 0, 1)), (700, 500))
            for _ in range(4):
                window.tick()
            if step % (STEPS // 4) == 0:
                peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
    print(f"Peak memory after each quarter of {STEPS} steps with panning and zooming: {peaks} MB")


def growth(folder):
    small, wide = write_encounter(folder, 100, 20), write_encounter(folder, 316, 20)
    crowded = write_encounter(folder, 100, 200, spread=76)
    load_encounter(small)
    yield Result(
        "Loading ten times the squares",
        *(timed(lambda f=file: load_encounter(f)) for file in (wide, small)),
        10,
    )
    encounters = [load_encounter(file) for file in (crowded, small)]
    steps = (timed(lambda e=encounter: novices_play(e, 1, most_steps=150)) for encounter in encounters)
    yield Result("150 steps among ten times the creatures", *steps, 10)


def large_vtt(folder):
    luck, picture = Random(1), pygame.Surface((8000, 8000))
    for _ in range(3000):
        picture.fill(
            [luck.randrange(256) for _ in range(3)], [luck.randrange(8000) for _ in range(2)] + [300, 300]
        )
    pygame.image.save(picture, folder / "large.png")
    corners = [(luck.randrange(76), luck.randrange(76)) for _ in range(1500)]
    written = {
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": 80, "y": 80},
            "pixels_per_grid": 100,
        },
        "line_of_sight": [[{"x": x, "y": y}, {"x": x + 3, "y": y + luck.randrange(3)}] for x, y in corners],
        "image": base64.b64encode((folder / "large.png").read_bytes()).decode(),
    }
    (file := folder / "large.dd2vtt").write_text(json.dumps(written))
    screen = pygame.Surface((1920, 1080))
    seconds = timed(lambda: ScenePainter(load_map(file).scenery).draw(screen, (0, 0), 13, 1))
    return Result("Opening and drawing a Universal VTT map of 8,000 x 8,000 pixels and 1,500 walls", seconds)
