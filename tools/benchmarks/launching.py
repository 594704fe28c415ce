"""From a cold process to the first frame of a battle, against a script that only draws the map."""

import subprocess
import sys
from time import perf_counter

from game.folders import MAPS
from tools.benchmarks.fields import write_encounter
from tools.benchmarks.timing import Result, interleaved

OURS = """
import os, sys, pathlib
from game.catalogue import Catalogue
from game.cli.start_up import loading_graphics
with loading_graphics():
    import pygame
    from game.ui.launch import Request, tune_for_window, start
tune_for_window()
app = start(Request(pathlib.Path(sys.argv[1]), seed=1), Catalogue("en"), (1280, 720))
while not app.screens[0].placement:
    app.tick([pygame.event.wait(20)], app.now + 20)
app.screens[0].begin(app.screens[0].placement)
app.tick([], app.now + 20)
os._exit(0)
"""
THEIRS = """
import os, sys, pygame, pytmx
screen = pygame.display.set_mode((1280, 720))
tiled = pytmx.load_pygame(sys.argv[1])
for layer in tiled.visible_tile_layers:
    for x, y, image in tiled.layers[layer].tiles():
        screen.blit(image, (x * 64, y * 64))
pygame.display.flip()
os._exit(0)
"""


def python(*words):
    return lambda: subprocess.run([sys.executable, *words], check=True, capture_output=True)


def run(folder):
    large = write_encounter(folder, 500, 60)
    for name, encounter, tiled in (
        ("the tavern", MAPS / "tavern.yaml", MAPS / "tavern.tmx"),
        ("500 x 500", large, folder / "field500.tmx"),
    ):
        yield Result(
            f"Launch to a playable battle, {name}",
            *interleaved(python("-c", OURS, encounter), python("-c", THEIRS, tiled), 7, clock=perf_counter),
            2.5,
        )
